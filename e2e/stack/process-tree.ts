import { execFileSync } from 'node:child_process';

export interface Running {
  pid: number;
  parent: number;
  megabytes: number;
  command: string;
}

/** Every process on the machine, less those that have ended and wait only to be collected. */
export function runningProcesses(): Running[] {
  const listed = execFileSync('ps', ['-Aww', '-o', 'pid=,ppid=,rss=,stat=,args='], {
    encoding: 'utf8',
  });
  return [...listed.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z ]\S* +(.*)$/gm)].map(
    ([, pid, parent, kilobytes, command = '']) => ({
      pid: Number(pid),
      parent: Number(parent),
      megabytes: Number(kilobytes) / 1024,
      command,
    }),
  );
}

/** A process, and all that it started, at any depth. */
export function processTree(root: number | undefined, all = runningProcesses()): Running[] {
  return all.flatMap((one) =>
    one.pid === root ? [one] : one.parent === root ? processTree(one.pid, all) : [],
  );
}

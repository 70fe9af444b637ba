import { type Client, ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/client';
import { z } from 'zod';
import {
  RELEASES_METHOD,
  releasesSchema,
  REPLY_METHOD,
  type ReplyReport,
  type SkillRelease,
} from './release-protocol.ts';

/** What a host asks and tells the gateway about the Skills that are being released. */
export interface ReleaseChannel {
  list(have: string[]): Promise<SkillRelease[]>;
  report(reply: ReplyReport): Promise<void>;
}

export function releaseChannelOf(client: Client, fail: (cause: unknown) => never): ReleaseChannel {
  return {
    list: (have) =>
      client.request({ method: RELEASES_METHOD, params: { have } }, releasesSchema).then(
        ({ releases }) => releases,
        // An MCP server that does not know the method releases nothing.
        (error: unknown) =>
          error instanceof ProtocolError && error.code === Number(ProtocolErrorCode.MethodNotFound)
            ? []
            : fail(error),
      ),
    async report(params) {
      await client.request({ method: REPLY_METHOD, params }, z.object({}));
    },
  };
}

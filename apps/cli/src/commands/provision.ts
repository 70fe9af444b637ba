import { Command } from 'commander';
import { print } from '../output.ts';
import { databaseOption, postgresUrl } from '../storage/database-option.ts';
import { provisionRoles, ROLE_PREFIX, rolesIn } from '../storage/provision.ts';

export const provision = new Command('provision')
  .description('give each service its own role and schema in PostgreSQL; safe to run again')
  .addOption(databaseOption('the administrator of PostgreSQL').makeOptionMandatory())
  .addHelpText(
    'after',
    `\n${ROLE_PREFIX}GATEWAY, ${ROLE_PREFIX}AUDIT and so on hold the URL that each connects with.\n"kb-assistant secrets FOLDER" writes them all to FOLDER/provision/env.`,
  )
  .action(async ({ database }: { database: string }) => {
    const roles = rolesIn(process.env);
    if (roles.length === 0)
      throw new Error(
        `No ${ROLE_PREFIX}* variable is set. Add --help to see where they come from.`,
      );
    await provisionRoles(postgresUrl(database), roles);
    print(`PostgreSQL is ready for ${roles.map(({ name }) => name).join(', ')}.`);
  });

import {
  type Client,
  ProtocolError,
  ProtocolErrorCode,
  SdkHttpError,
} from '@modelcontextprotocol/client';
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

/** The 2026 revision answers it with HTTP 404, and the earlier ones with a JSON-RPC error. */
const isUnknownMethod = (error: unknown): boolean =>
  (error instanceof ProtocolError && error.code === Number(ProtocolErrorCode.MethodNotFound)) ||
  (error instanceof SdkHttpError && error.status === 404);

export function releaseChannelOf(client: Client, fail: (cause: unknown) => never): ReleaseChannel {
  return {
    list: (have) =>
      client.request({ method: RELEASES_METHOD, params: { have } }, releasesSchema).then(
        ({ releases }) => releases,
        // During an upgrade, a gateway that does not know the method yet releases nothing.
        (error: unknown) => (isUnknownMethod(error) ? [] : fail(error)),
      ),
    async report(params) {
      await client.request({ method: REPLY_METHOD, params }, z.object({}));
    },
  };
}

// Each area's contracts are imported by its file's name, such as `@kb/api/sources`.
export { bodyLimitOf, MAX_BODY_BYTES, MEGABYTE, tooLarge } from './body-limit.ts';
export { type HttpRequest, pathOf, readReply, requestFor } from './client.ts';
export {
  type Contract,
  defineContract,
  type Reply,
  type RouteInput,
  type RouteRequest,
} from './contract.ts';
export { type Failure, RequestError } from './failure.ts';

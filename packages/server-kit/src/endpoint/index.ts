export { type Call, META, toolFailure } from './call.ts';
export { bearerToken, createMcpEndpoint, type Exchange, type Refusal } from './http-endpoint.ts';
export { normaliseArguments } from './normalise-arguments.ts';

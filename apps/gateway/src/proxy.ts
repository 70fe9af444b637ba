import { Agent } from 'node:http';
import { type RequestHandler, Router } from 'express';
import { createProxyServer } from 'http-proxy-3';
import type { Context } from './settings.ts';

const IDENTITY_PATHS = [
  '/oauth',
  '/account',
  '/approvals',
  '/demo',
  '/.well-known/oauth-authorization-server',
  '/.well-known/openid-configuration',
];

/** A later hop may resolve `..`, and reach a path that was never matched here. */
export const refuseOddPaths: RequestHandler = ({ path, url }, response, next) => {
  if (url.startsWith('/') && !/\\|^\/\/|\/(\.|%2e){1,2}(\/|$)/i.test(path)) return next();
  response
    .status(400)
    .json({ error: 'invalid_request', error_description: 'Send the path without dot segments.' });
};

/** Puts identity and the assistant on the gateway's origin, so that users see one address. */
export function proxyRoutes({ config, log, onStop }: Context): Router {
  const agent = new Agent({ keepAlive: true, timeout: 30_000 });
  onStop(() => agent.destroy());
  const { host, protocol } = new URL(config.KB_PUBLIC_URL);
  const proxy = createProxyServer({
    // A service accepts its own name. It need not know each name that the gateway is called by.
    changeOrigin: true,
    headers: { 'x-forwarded-host': host, 'x-forwarded-proto': protocol.slice(0, -1) },
  });
  // These two speak of one connection. The service's must not undo a stopping gateway's "close".
  proxy.on('proxyRes', ({ headers }, _request, response) => {
    delete headers['keep-alive'];
    const isLast = !response.shouldKeepAlive || response.getHeader('connection') === 'close';
    headers.connection = isLast ? 'close' : 'keep-alive';
  });
  // The library only pipes, so it would leave the client waiting for the rest of a broken answer.
  proxy.on('proxyRes', (answer, _request, response) =>
    answer.on('error', () => response.destroy()),
  );

  const forwardTo =
    (name: string, target: string, proxyTimeout?: number): RequestHandler =>
    (request, response) => {
      request.url = request.originalUrl;
      request.headers['x-forwarded-for'] = [request.get('x-forwarded-for') ?? [], request.ip ?? []]
        .flat()
        .join(', ');
      proxy.web(
        request,
        response,
        { target, proxyTimeout, agent: target.startsWith('http:') ? agent : undefined },
        (error) => {
          log.debug({ err: error }, `${name} did not answer`);
          if (response.headersSent) return void response.destroy();
          response
            .status(503)
            .set('retry-after', '5')
            .json({
              error: 'unavailable',
              error_description: `The ${name} is not answering. Try again in a minute.`,
            });
        },
      );
    };

  const router = Router().use(
    IDENTITY_PATHS,
    forwardTo('sign-in service', config.KB_IDENTITY_URL, config.KB_CALL_TIMEOUT_SECONDS * 1000),
  );
  // Clients probe well-known paths, and must get a 404 there rather than the assistant's page.
  router.use('/.well-known', (_request, _response, next) => next('router'));
  // The assistant gets no time limit here, since it is silent for as long as its model thinks.
  return config.KB_ASSISTANT_URL
    ? router.use(forwardTo('assistant', config.KB_ASSISTANT_URL))
    : router;
}

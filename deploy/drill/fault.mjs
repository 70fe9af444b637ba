// DRILL_FAULT=broken fails tool calls, and DRILL_FAULT=slow holds each for two seconds. The first
// call is spared, so that the smoke test passes and only real traffic can show the fault.
import { EventEmitter } from 'node:events';
import { IncomingMessage, Server, ServerResponse } from 'node:http';

const fault = process.env.DRILL_FAULT;
let calls = 0;

/**
 * @param {string | symbol} event
 * @param {unknown[]} values
 * @returns {boolean}
 */
Server.prototype.emit = function (event, ...values) {
  const [request, response] = values;
  const proceed = EventEmitter.prototype.emit.bind(this, event, ...values);
  const isCall =
    request instanceof IncomingMessage && request.headers['mcp-method'] === 'tools/call';
  if (!isCall || !(response instanceof ServerResponse) || ++calls === 1) return proceed();

  if (fault === 'broken') response.writeHead(500).end();
  else if (fault === 'slow') setTimeout(proceed, 2000);
  else proceed();
  return true;
};

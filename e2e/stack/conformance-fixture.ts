import { setTimeout as sleep } from 'node:timers/promises';
import {
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  completable,
  type ContentBlock,
  type InputRequests,
  inputRequired,
  type InputRequiredResult,
  McpServer,
  ProtocolError,
  ProtocolErrorCode,
  ResourceTemplate,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { z } from 'zod';

const bytes = Buffer.from('not really media').toString('base64');
const text = (words: string): ContentBlock => ({ type: 'text', text: words });
const image: ContentBlock = { type: 'image', data: bytes, mimeType: 'image/png' };
const embedded = (uri: string): ContentBlock => ({
  type: 'resource',
  resource: { uri, mimeType: 'text/plain', text: 'Inside.' },
});
const say = (words: string): CallToolResult => ({ content: [text(words)] });

const form = (field: string): InputRequests[string] =>
  inputRequired.elicit({
    message: `Give ${field}.`,
    requestedSchema: {
      type: 'object',
      properties: { [field]: field === 'ok' ? { type: 'boolean' } : { type: 'string' } },
      required: [field],
    },
  });
const sampling = inputRequired.createMessage({
  messages: [{ role: 'user', content: { type: 'text', text: 'Say something.' } }],
  maxTokens: 50,
});

/** Asks until every request has its response, and only then finishes. */
function askFor<T>(
  { mcpReq }: ServerContext,
  inputRequests: InputRequests,
  done: T,
  requestState?: string,
): T | InputRequiredResult {
  const sent = mcpReq.requestState();
  if (requestState && sent !== undefined && sent !== requestState)
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'The state was changed.');
  const isAnswered = Object.keys(inputRequests).every((key) => mcpReq.inputResponses?.[key]);
  return isAnswered ? done : inputRequired({ inputRequests, requestState });
}

type Handler = (
  context: ServerContext,
) => CallToolResult | InputRequiredResult | Promise<CallToolResult>;

const tools: Record<string, Handler> = {
  test_simple_text: () => say('Plain words.'),
  test_image_content: () => ({ content: [image] }),
  test_audio_content: () => ({ content: [{ type: 'audio', data: bytes, mimeType: 'audio/wav' }] }),
  test_embedded_resource: () => ({ content: [embedded('test://embedded-resource')] }),
  test_multiple_content_types: () => ({
    content: [text('Three kinds.'), image, embedded('test://mixed-content-resource')],
  }),
  test_error_handling: () => ({ ...say('It fails on purpose.'), isError: true }),
  async test_tool_with_progress({ mcpReq }) {
    const progressToken = mcpReq._meta?.progressToken;
    for (const progress of progressToken === undefined ? [] : [0, 50, 100]) {
      await mcpReq.notify({
        method: 'notifications/progress',
        params: { progressToken, progress, total: 100 },
      });
      await sleep(20);
    }
    return say('Done.');
  },
  async test_logging_tool({ mcpReq }) {
    await mcpReq.log('info', 'Working.');
    return say('Done.');
  },
  test_missing_capability: (context) => askFor(context, { sample: sampling }, say('Sampled.')),
  test_streaming_elicitation: (context) =>
    askFor(context, { user_name: form('name') }, say('Hello.')),
  test_input_required_result_elicitation: (context) =>
    askFor(context, { user_name: form('name') }, say('Hello.')),
  test_input_required_result_sampling: (context) =>
    askFor(context, { capital_question: sampling }, say('Sampled.')),
  test_input_required_result_list_roots: (context) =>
    askFor(context, { client_roots: inputRequired.listRoots() }, say('Listed.')),
  test_input_required_result_request_state: (context) =>
    askFor(context, { confirm: form('ok') }, say('state-ok'), 'kept'),
  test_input_required_result_multiple_inputs: (context) =>
    askFor(
      context,
      { user_name: form('name'), greeting: sampling, client_roots: inputRequired.listRoots() },
      say('All three.'),
      'kept',
    ),
  test_input_required_result_multi_round(context) {
    const state = context.mcpReq.requestState();
    if (state === 'second') return say('Both rounds.');
    return state === 'first'
      ? inputRequired({ inputRequests: { step2: form('color') }, requestState: 'second' })
      : inputRequired({ inputRequests: { step1: form('name') }, requestState: 'first' });
  },
  test_input_required_result_tampered_state: (context) =>
    askFor(context, { confirm: form('ok') }, say('Intact.'), 'kept'),
  test_input_required_result_capabilities(context) {
    const declared = z
      .object({ [CLIENT_CAPABILITIES_META_KEY]: z.looseObject({}) })
      .parse(context.mcpReq.envelope)[CLIENT_CAPABILITIES_META_KEY];
    return askFor(
      context,
      {
        ...('sampling' in declared && { sample: sampling }),
        ...('elicitation' in declared && { name: form('name') }),
      },
      say('Done.'),
    );
  },
};

const STATES = new Set<unknown>(['kept', 'first', 'second']);

/** The tools, resources and prompts that the official conformance scenarios call by name. */
export function conformanceFixture(onTrigger: (list: 'tools' | 'prompts') => unknown): McpServer {
  const verify = (state: string): void => {
    if (!STATES.has(state)) throw new Error('Unknown state.');
  };
  const server = new McpServer(
    { name: 'fixture', version: '1.0.0' },
    { capabilities: { logging: {} }, requestState: { verify } },
  );
  const about = { description: 'For the conformance suite.' };
  const trigger =
    (list: 'tools' | 'prompts'): Handler =>
    async () => {
      await onTrigger(list);
      return say('Changed.');
    };

  for (const [name, handler] of Object.entries({
    ...tools,
    test_trigger_tool_change: trigger('tools'),
    test_trigger_prompt_change: trigger('prompts'),
  })) {
    server.registerTool(name, { ...about, annotations: { readOnlyHint: true } }, handler);
  }

  server.registerResource('text', 'test://static-text', about, ({ href }) => ({
    contents: [{ uri: href, mimeType: 'text/plain', text: 'Words.' }],
  }));
  server.registerResource('binary', 'test://static-binary', about, ({ href }) => ({
    contents: [{ uri: href, mimeType: 'image/png', blob: bytes }],
  }));
  server.registerResource(
    'template',
    new ResourceTemplate('test://template/{id}/data', { list: undefined }),
    about,
    ({ href }, { id }) => ({
      contents: [{ uri: href, mimeType: 'application/json', text: JSON.stringify({ id }) }],
    }),
  );

  const prompt = (
    ...blocks: ContentBlock[]
  ): { messages: { role: 'user'; content: ContentBlock }[] } => ({
    messages: blocks.map((content) => ({ role: 'user', content })),
  });
  const argsSchema = z.object({ arg1: completable(z.string(), () => ['one']), arg2: z.string() });
  server.registerPrompt('test_simple_prompt', about, () => prompt(text('A prompt.')));
  server.registerPrompt('test_prompt_with_arguments', { ...about, argsSchema }, ({ arg1, arg2 }) =>
    prompt(text(`${arg1} and ${arg2}`)),
  );
  server.registerPrompt(
    'test_prompt_with_embedded_resource',
    { ...about, argsSchema: z.object({ resourceUri: z.string() }) },
    ({ resourceUri }) => prompt(embedded(resourceUri)),
  );
  server.registerPrompt('test_prompt_with_image', about, () => prompt(image, text('Look.')));
  server.registerPrompt('test_input_required_result_prompt', about, (context) =>
    askFor(context as ServerContext, { user_context: form('context') }, prompt(text('Thanks.'))),
  );
  return server;
}

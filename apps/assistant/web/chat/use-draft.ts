import { useEffect, useRef, useState } from 'react';

/**
 * What has been typed and not sent, by chat. It is kept in memory only, so it goes with the page
 * when the person signs out, and nothing of it stays on a shared computer.
 */
const drafts = new Map<string, string>();

/** Like `useState`, but the text is still there when the person comes back to this chat. */
export function useDraft(chat: string): [string, (text: string) => void] {
  const [text, setText] = useState(() => drafts.get(chat) ?? '');
  const keptUnder = useRef(chat);
  useEffect(() => {
    // A new chat gets its name with its first message, and the draft goes with it.
    drafts.delete(keptUnder.current);
    drafts.set((keptUnder.current = chat), text);
  }, [chat, text]);
  return [text, setText];
}

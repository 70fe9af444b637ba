export interface Message {
  sender: string;
  recipient: string;
  text: string;
}

export interface Messenger {
  /** Sends at most once for each `key`. It throws only when it is certain that nothing was sent. */
  sendOnce(
    key: string,
    message: Message,
    signal: AbortSignal,
  ): Promise<'sent' | 'duplicate' | 'unknown'>;
}

export interface MessengerDeps {
  recipients: string[];
  restrictedPaths: string[];
  /** Absent in a demo that has no webhook. */
  messenger?: Messenger;
}

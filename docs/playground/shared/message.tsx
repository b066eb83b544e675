import { createContext, use, useId, useRef, useState, type ReactNode } from 'react';

/** Runs what a control does, and shows the text that it returns or the error that it throws. */
export type Report = (action: () => string | undefined) => void;

interface Message {
  text: string | undefined;
  isError?: boolean;
}
type Latest = (Message & { owner: string }) | undefined;

const LatestMessage = createContext<[Latest, (message: Latest) => void]>([undefined, () => {}]);

/** Shows one message at a time among its children, so that an outdated one never stays up. */
export function Messages({ children }: { children: ReactNode }): ReactNode {
  return <LatestMessage value={useState<Latest>()}>{children}</LatestMessage>;
}

export function refusal(error: unknown): Message {
  const { code, message } = error as Error & { code?: unknown };
  return { text: typeof code === 'string' ? `${code}: ${message}` : message, isError: true };
}

function attempt(action: () => string | undefined): Message {
  try {
    return { text: action() };
  } catch (error) {
    return refusal(error);
  }
}

/**
 * Returns a status line to put beside some controls, and the function that reports to it. The line
 * shows `fallback` unless it has the latest message.
 */
export function useMessage(fallback?: Message): [message: ReactNode, report: Report] {
  const owner = useId();
  const line = useRef<HTMLParagraphElement>(null);
  const [latest, setLatest] = use(LatestMessage);
  const shown = latest?.owner === owner && latest.text !== undefined ? latest : fallback;

  const report: Report = (action) => {
    const result = attempt(action);
    setLatest({ ...result, owner });
    if (result.text === undefined) return;
    // The control may be at the bottom of the screen, with the message out of sight.
    requestAnimationFrame(() => line.current?.scrollIntoView({ block: 'nearest' }));
  };
  const message = (
    <p ref={line} role="status" className={shown?.isError ? 'message error' : 'message'}>
      {shown?.text}
    </p>
  );
  return [message, report];
}

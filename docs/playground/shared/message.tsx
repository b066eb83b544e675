import { createContext, use, useId, useRef, useState, type ReactNode, type Ref } from 'react';
import { useStored } from './store.js';

export interface Message {
  text: string;
  /** Without one, the message has the colour of success. */
  tone?: 'caution' | 'error';
}

type Action = () => Message | string | undefined;

/** Runs what a control does, and shows the message that it returns or the error that it throws. */
export type Report = (action: Action) => void;

type Latest = (Message & { owner: string }) | undefined;

const LatestMessage = createContext<[Latest, (message: Latest) => void]>([undefined, () => {}]);

interface MessagesProps {
  /** What the messages are about. A change to one of these in another window clears the message. */
  stores: readonly { externalChanges: number }[];
  children: ReactNode;
}

/** Shows one message at a time among its children, so that an outdated one never stays up. */
export function Messages({ stores, children }: MessagesProps): ReactNode {
  const countChanges = (): number => stores.reduce((sum, store) => sum + store.externalChanges, 0);
  const changes = useStored(countChanges);
  const [last, setLast] = useState<{ message: Latest; changes: number }>();
  const latest = last?.changes === changes ? last.message : undefined;
  const setLatest = (message: Latest): void => setLast({ message, changes: countChanges() });
  return <LatestMessage value={[latest, setLatest]}>{children}</LatestMessage>;
}

export function refusal(error: unknown): Message {
  const { code, message } = error as Error & { code?: unknown };
  return { text: typeof code === 'string' ? `${code}: ${message}` : message, tone: 'error' };
}

function attempt(action: Action): Message | undefined {
  try {
    const result = action();
    return typeof result === 'string' ? { text: result } : result;
  } catch (error) {
    return refusal(error);
  }
}

export function StatusLine(props: {
  message: Message | undefined;
  ref?: Ref<HTMLParagraphElement>;
}): ReactNode {
  const { message, ref } = props;
  return (
    <p ref={ref} role="status" className={`message ${message?.tone ?? ''}`}>
      {message?.text}
    </p>
  );
}

/**
 * Returns a status line to put beside some controls, and the function that reports to it. The line
 * shows `fallback` unless it has the latest message.
 */
export function useMessage(fallback?: Message): [line: ReactNode, report: Report] {
  const owner = useId();
  const line = useRef<HTMLParagraphElement>(null);
  const [latest, setLatest] = use(LatestMessage);

  const report: Report = (action) => {
    const message = attempt(action);
    setLatest(message && { ...message, owner });
    // The control may be at the bottom of the screen, with the message out of sight.
    if (message) requestAnimationFrame(() => line.current?.scrollIntoView({ block: 'nearest' }));
  };
  return [<StatusLine ref={line} message={latest?.owner === owner ? latest : fallback} />, report];
}

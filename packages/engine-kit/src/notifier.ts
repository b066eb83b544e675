/**
 * Runs once after each change is complete, with that change's events in order.
 *
 * If it throws, the change stands and the other listeners still run; then the call that made the
 * change throws the first such error. If it changes the engine, that change applies at once, and
 * its events are delivered after every listener has had the current ones.
 */
export type Listener<E> = (events: readonly E[]) => void;

/** The whole state was replaced by `restore`. Read it afresh. */
export interface RestoredEvent {
  /** Identifies the kind of event. */
  readonly type: 'restored';
}

interface Subscription<E> {
  readonly listener: Listener<E>;
  active: boolean;
}

interface Delivery<E> {
  readonly events: readonly E[];
  readonly audience: readonly Subscription<E>[];
}

/**
 * An engine's revision counter and listeners. An engine makes each change like this:
 *
 *     const events = notifier.begin();
 *     events?.push({ type: 'moved' }); // With no listener, the event is not even built.
 *     notifier.commit(events);
 */
export class Notifier<E> {
  #revision = 0;
  // Both are created only when needed, because a solver may clone an engine millions of times.
  #subscriptions: Set<Subscription<E>> | undefined;
  #deliveries: Delivery<E>[] | undefined;

  get revision(): number {
    return this.#revision;
  }

  subscribe(listener: Listener<E>): () => void {
    const subscription = { listener, active: true };
    const subscriptions = (this.#subscriptions ??= new Set());
    subscriptions.add(subscription);
    return () => {
      subscription.active = false;
      subscriptions.delete(subscription);
    };
  }

  /** A new array for a change's events, or `undefined` if there are no listeners. */
  begin(): E[] | undefined {
    return this.#subscriptions?.size ? [] : undefined;
  }

  /** Increments the revision and calls the listeners. Do not call it if nothing changed. */
  commit(events: readonly E[] | undefined): void {
    this.#revision++;
    if (events !== undefined) this.#deliver({ events, audience: [...this.#subscriptions!] });
  }

  #deliver(delivery: Delivery<E>): void {
    if (this.#deliveries) {
      this.#deliveries.push(delivery);
      return;
    }
    const errors: unknown[] = [];
    // Changes that listeners make are queued. The queue is emptied in batches, because `shift`
    // copies a long array on each call.
    for (let batch = [delivery]; batch.length > 0; batch = this.#deliveries) {
      this.#deliveries = [];
      for (const { events, audience } of batch) {
        for (const { listener, active } of audience) {
          try {
            if (active) listener(events);
          } catch (error) {
            errors.push(error);
          }
        }
      }
    }
    this.#deliveries = undefined;
    if (errors.length > 0) throw errors[0];
  }
}

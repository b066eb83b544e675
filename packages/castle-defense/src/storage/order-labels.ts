// Each location has a numeric label that increases from the Castle to the Lair, so that comparing
// two positions is O(1) although towers are inserted between them. This is Dietz and Sleator's
// order maintenance: when an insertion finds no gap, only the nodes near it are relabeled, at an
// amortized O(log n) for each insertion.
import type { ListNode } from '@linkworks/list';

/** The widest gap between labels. Two million such gaps add up to less than 2^53. */
const MAX_GAP = 2 ** 30;

/** Labels a node that was just inserted. The list's last label must be `Infinity`. */
export function assignOrderLabel(inserted: ListNode<{ orderLabel: number }>): void {
  // Find the shortest run of nodes whose range of labels has room to spread them out.
  const start = inserted.previous!.value.orderLabel;
  let end = inserted.next!;
  let gaps = 2;
  while (end.value.orderLabel - start < gaps * gaps) {
    end = end.next!;
    gaps++;
  }

  const step = Math.min(MAX_GAP, Math.floor((end.value.orderLabel - start) / gaps));
  let label = start;
  for (let node = inserted; node !== end; node = node.next!) {
    label += step;
    node.value.orderLabel = label;
  }
}

/** Makes chunked input read the same however it was cut or saved: no BOM, and `\n` ends a line. */
export class Normalizer {
  #atStart = true;
  #afterReturn = false;
  #halfPair = '';

  next(chunk: string): string {
    let text = this.#halfPair + chunk;
    const lastUnit = text.charCodeAt(text.length - 1);
    this.#halfPair = lastUnit >= 0xd800 && lastUnit <= 0xdbff ? text.slice(-1) : '';
    text = text.slice(0, text.length - this.#halfPair.length);
    if (text === '') return '';

    const skipsFirst =
      (this.#atStart && text.startsWith('\uFEFF')) || (this.#afterReturn && text.startsWith('\n'));
    this.#atStart = false;
    this.#afterReturn = text.endsWith('\r');
    return text.slice(Number(skipsFirst)).replace(/\r\n?/g, '\n');
  }

  /** What was held back for a second half that never came. */
  end(): string {
    return this.#halfPair;
  }
}

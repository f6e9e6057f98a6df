/** DeepSeek's published rule of thumb: 0.3 tokens for an English character, 0.6 for a Chinese one. */
export function estimateTokens(text: string): number {
  // A Chinese character takes two bytes more than a letter.
  return Math.ceil(text.length * 0.3 + (Buffer.byteLength(text) - text.length) * 0.15);
}

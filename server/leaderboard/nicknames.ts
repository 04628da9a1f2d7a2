import { createHash } from 'node:crypto';

/** No word speaks of looks, size, speed or wits, so that no pair can be used to tease. */
const QUALITIES =
  `Amber Bold Brave Breezy Cheery Coral Cosmic Cosy Daring Dashing Friendly Gentle Glowing Golden
  Happy Jade Jazzy Jolly Kind Lively Lucky Lunar Merry Mighty Minty Noble Plucky Polar Royal Silver Snowy
  Sparkly Starry Sunny Trusty Velvet`.split(/\s+/);
const ANIMALS = `Alpaca Badger Bee Dolphin Dove Dragon Eagle Falcon Finch Fox Gecko Hare Hedgehog Heron Jaguar
  Kestrel Koala Lark Leopard Lion Llama Lynx Meerkat Narwhal Orca Otter Owl Panda Penguin Phoenix Puffin Robin
  Squirrel Swan Tiger Wren`.split(/\s+/);
const PAIRS = QUALITIES.length * ANIMALS.length;

/**
 * A different nickname for each secret. A name depends only on the secrets up to its own, so a newcomer at
 * the end of the list changes nobody's. Once every pair is in use, the pairs come again with a number.
 */
export function nicknamesOf(secrets: readonly string[]): string[] {
  const taken = new Set<number>();
  return secrets.map((secret, i) => {
    if (taken.size === PAIRS) taken.clear();
    let pair = createHash('sha256').update(`nickname/${secret}`).digest().readUInt32BE() % PAIRS;
    while (taken.has(pair)) pair = (pair + 1) % PAIRS;
    taken.add(pair);
    const name = `${QUALITIES[pair % QUALITIES.length]} ${ANIMALS[Math.floor(pair / QUALITIES.length)]}`;
    return i < PAIRS ? name : `${name} ${Math.floor(i / PAIRS) + 1}`;
  });
}

// Unpacks what the compiler recorded. The types that are serialised in ../mod.rs describe it.

const MARK = "\u0001";
const KEPT_BLOCKS = 16;

async function unpack(id) {
  const binary = atob(document.getElementById(id).textContent);
  const bytes = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
}

const report = JSON.parse(await unpack("index"));
const blocks = new Map();

/** The file and line of each place. */
const places = [];
for (const file of report.files) {
  for (const [line, place] of file.lines) places[place] = { file, line };
}

/** The listing of each symbol after the stage with this index. */
function listingsAfter(index) {
  const listings = new Map();
  for (const { changes } of report.stages.slice(0, index + 1)) {
    for (const name of changes.removed) listings.delete(name);
    for (const listing of report.listings.slice(...changes.written)) listings.set(listing.name, listing);
  }
  return listings;
}

function opsAt(place, listing) {
  for (let at = 0; at < listing.places.length; at += 2) {
    if (listing.places[at] === place) return listing.places[at + 1];
  }
  return 0;
}

/** How many ops of a place there are after each stage. */
function opsByStage(place) {
  const counts = new Map();
  return report.stages.map(({ changes }) => {
    for (const name of changes.removed) counts.delete(name);
    for (const listing of report.listings.slice(...changes.written)) {
      const count = opsAt(place, listing);
      if (count > 0) counts.set(listing.name, count);
      else counts.delete(listing.name);
    }
    return sum(counts.values());
  });
}

function sum(numbers) {
  return [...numbers].reduce((total, number) => total + number, 0);
}

/** The lines of a listing, each with its text and its op's places. */
async function linesOf(listing) {
  if (!listing) return [];
  if (!blocks.has(listing.block)) {
    if (blocks.size >= KEPT_BLOCKS) blocks.delete(blocks.keys().next().value);
    blocks.set(listing.block, unpack(`block-${listing.block}`).then((text) => text.split("\n")));
  }
  const openers = [];
  return (await blocks.get(listing.block)).slice(...listing.lines).map((marked) => {
    const [text, marks = ""] = marked.split(MARK);
    const line = { text, places: marks.split(" ").filter(Boolean).map(Number) };
    const indent = text.search(/\S|$/);
    // An op is marked where it ends, but is known by its first line.
    if (text[indent] === "}" && openers[indent]) [openers[indent].places, line.places] = [line.places, []];
    else if (text[indent] !== "^") openers[indent] = line;
    return line;
  });
}

// Long histories, in the form that version 1 stored and backed up.

/** Keys and values for `count` Intermediate minefields, a minute apart. Every fifth is lost, and each win is 0.1 s slower. */
export function oldRecords(count, first = 0) {
  return Array.from({ length: count }, (_, place) => {
    const index = first + place;
    const won = index % 5 !== 4;
    const facts = {
      at: 1_790_000_000_000 + index * 60_000,
      elapsed_ms: 40_000 + (index % 500) * 100,
      actions: 80,
      assisted: false,
      won,
      moves: 80,
      par: won ? 60 : null,
    };
    const record = {
      version: 1,
      game: "mines",
      sort: "#/mines?w=16&h=16&mines=40&layout=noguess",
      board: `${index}`,
      daily: null,
      ...facts,
      score: null,
    };
    return [`mines-and-mazes:record:${index + 1}`, JSON.stringify(record)];
  });
}

export function writeOldRecords(player, count) {
  return player.page.evaluate(
    (entries) => entries.forEach((entry) => localStorage.setItem(...entry)),
    oldRecords(count),
  );
}

export function oldBackup(count, first = 0) {
  return Buffer.from(JSON.stringify({ format: "mines-and-mazes", version: 1, entries: oldRecords(count, first) }));
}

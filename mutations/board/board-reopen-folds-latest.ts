import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Opening an old round folds the latest one.",
  origin: { kind: "incident", link: "https://github.com/gst20060726/dsh-partition-board" },
  edits: [{
    file: "plugins/board/client/card.tsx",
    find: "onClick={() => unfold(true)}",
    replace: 'onClick={() => (unfold(true), dispatchEvent(new Event("reopened")))}',
  }, {
    file: "plugins/board/client/card.tsx",
    find: "const isOld = latestRevision > brief.revision;",
    replace:
      'const [isBehind, fallBehind] = useState(false);\n  useEffect(() => addEventListener("reopened", () => fallBehind(true)), []);\n  const isOld = isBehind || latestRevision > brief.revision;',
  }],
  killedBy: { gate: "page", check: "plugins/board/client/rounds.page.test.ts > folded rounds" },
});

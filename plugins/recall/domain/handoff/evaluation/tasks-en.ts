import type { Task } from "./task.ts";

/** Model-written and model-labelled. */
export const ENGLISH_TASKS: readonly Task[] = [
  [
    "checkout",
    "Stop the «checkout API» from timing out at peak load",
    "add a «covering index» on orders(customer_id, created_at)",
    [
      ["raise the «connection pool» to 200", "Postgres ran out of «shared memory» within a minute"],
      ["cache carts in «Redis»", "prices went «stale» during flash sales"],
      ["send reads to the «replica»", "its «lag reached 40 s» and customers saw empty orders"],
      ["retry in the «gateway»", "cards were «charged twice»"],
    ],
  ],
  ["bundler", "Bring the «storefront bundle» under 250 kB", "load the «chart library» lazily on the reports route", [
    ["swap moment for «dayjs»", "the date picker needs «moment-timezone» internals"],
    ["set «sideEffects: false»", "all «CSS imports» vanished from production"],
    ["«mangle properties» in terser", "the «payment SDK» looks its callbacks up by name"],
  ]],
  [
    "e2e",
    "Make the «login end-to-end test» pass 100 times in a row",
    "wait for the «session cookie» before navigating",
    [
      ["add a «two-second sleep»", "it still broke «7 runs in 100»"],
      ["wait for «networkidle»", "the «analytics socket» never lets the network rest"],
      ["run with a «single worker»", "the race is «inside one page»"],
      ["stub the «identity provider»", "the stub skips the «redirect chain» under test"],
      ["pin «Chromium 120»", "the «same trace» appeared there"],
    ],
  ],
  ["ingest", "Find the «memory leak» in the ingest worker", "remove the «abort listener» when each batch ends", [
    ["raise «max-old-space-size»", "the crash only moved to «hour nine»"],
    ["call «global.gc» after each batch", "the objects are «still reachable»"],
    ["downgrade «kafkajs»", "the «heap slope» was identical"],
  ]],
  ["migrate", "Split the «users table» with no downtime", "back-fill in «batches of 5,000» behind a dual write", [
    ["run one «ALTER TABLE»", "it held an «exclusive lock» for 14 minutes on staging"],
    ["use «pg_repack»", "the managed service «forbids that extension»"],
    ["copy rows with a «trigger»", "writes «deadlocked» with the nightly job"],
    ["hide the split behind a «view»", "the ORM cannot «upsert» through it"],
  ]],
  [
    "image",
    "Build the «arm64 image» in CI in under ten minutes",
    "«cross-compile» in the builder stage and copy the binary",
    [
      ["build under «QEMU»", "the linker «segfaults» after 50 minutes"],
      ["base it on «Alpine»", "the driver needs «glibc» symbols"],
      ["use the «inline cache»", "it omits «intermediate stages»"],
    ],
  ],
  ["android", "Fix the «camera crash» on Android 14", "declare the «foreground service type» in the manifest", [
    ["lower «targetSdk» to 33", "the «store rejects» the upload"],
    ["catch the «SecurityException»", "the «preview stays black»"],
    ["ask for the permission «at launch»", "it was «already granted» in every report"],
    ["upgrade «CameraX»", "the «stack trace» did not change"],
  ]],
  ["training", "Stop the «loss turning NaN» near step 3,000", "compute the «attention softmax» in float32", [
    ["halve the «learning rate»", "it diverged at «step 6,100» instead"],
    ["«clip gradients» at 0.5", "the overflow is in the «forward pass»"],
    ["switch to «bfloat16»", "the «V100 cards» lack it"],
    ["drop the «longest samples»", "«short batches» blew up as well"],
  ]],
  ["ingress", "End the «502 responses» during rolling deploys", "add a «preStop hook» that waits for deregistration", [
    ["tighten the «readiness probe»", "the errors come from «terminating pods»"],
    ["set «maxSurge» to 100%", "the «namespace quota» blocks the extra pods"],
    ["turn off «keep-alive»", "«p99 latency» tripled"],
  ]],
  ["export", "Export «two million rows» to a spreadsheet", "write through the «streaming workbook» with a cursor", [
    ["build the sheet with «SheetJS»", "it passed the «string length limit»"],
    ["ship a «CSV» instead", "Excel strips the «leading zeros» of account numbers"],
    ["page with «OFFSET»", "late pages took «90 seconds» each"],
    ["render it in a «Lambda»", "the «15-minute cap» ended it"],
  ]],
  [
    "sso",
    "Get «single sign-on» working inside the partner's iframe",
    "open the sign-in in a «popup» and post the code back",
    [
      ["set «SameSite=None»", "Safari blocks «third-party cookies» regardless"],
      ["use the «implicit flow»", "the «security review» ruled it out"],
      ["redirect the «top window»", "the frame's «sandbox attribute» forbids it"],
    ],
  ],
  ["parser", "Make the «Rust parser» return borrowed tokens", "store «byte ranges» and slice on demand", [
    ["make the struct «self-referential»", "the compiler answers «E0505»"],
    ["wrap the source in «Rc<RefCell>»", "tokens must be «Send»"],
    ["use «Box::leak»", "the language server grew «2 GB a day»"],
    ["«transmute» the lifetime", "«Miri» reported a dangling read"],
  ]],
  ["billing", "Send «renewal invoices» once on daylight-saving days", "key each run by «local calendar date»", [
    ["move the cron to «03:30»", "«Santiago» changes its clocks at another hour"],
    ["schedule in «UTC»", "contracts promise the «customer's midnight»"],
    ["hold a «one-hour lock»", "the second run starts «exactly 3,600 s» later"],
  ]],
  ["search", "Make «part numbers» findable in the catalogue", "index a «normalised keyword» field without separators", [
    ["turn on «fuzziness»", "«AB-120 matched AB-720»"],
    ["index «edge n-grams»", "the index grew «elevenfold»"],
    ["query with «leading wildcards»", "the cluster hit its «circuit breaker»"],
    ["list variants as «synonyms»", "there are «400,000» of them"],
    ["boost the «title field»", "most numbers appear only in «attachments»"],
  ]],
  ["socket", "Keep «live dashboards» connected overnight", "send an «application ping» every 25 seconds", [
    ["enable «TCP keepalive»", "the «load balancer» does not count it as traffic"],
    ["fall back to «long polling»", "«six tabs» exhausted the browser's connections"],
    ["«reconnect at once»", "a «thundering herd» took the broker down"],
  ]],
  ["terraform", "Rename the «network module» without recreating anything", "write «moved blocks» for each subnet", [
    ["edit the «state file» by hand", "the backend refused its «checksum»"],
    ["apply with «-target»", "the «route tables» were still replaced"],
    ["add «ignore_changes»", "it does not cover «resource addresses»"],
    ["«import» everything afresh", "the «peering link» has no importer"],
  ]],
  ["pdf", "Print «Arabic invoices» correctly", "embed «Noto Naskh» and render through Chromium", [
    ["draw the text with «pdfkit»", "letters come out «unjoined»"],
    ["«reverse the strings» first", "«amounts were mirrored» too"],
    ["convert with «wkhtmltopdf»", "it ignores «CSS grid»"],
  ]],
  ["firmware", "Cut the «sensor's sleep current» below 20 µA", "release the «I2C pull-ups» before sleeping", [
    ["lower the «core clock»", "the clock is «already stopped» in sleep"],
    ["disable the «brown-out detector»", "«flash was corrupted» on a weak battery"],
    ["power down the «RTC»", "the board «never woke»"],
    ["replace the «regulator»", "it draws only «1.2 µA»"],
  ]],
  [
    "monorepo",
    "Halve the «type-check time» of the monorepo",
    "split the «generated client» into its own project reference",
    [
      ["turn on «skipLibCheck»", "it saved «four seconds» of 300"],
      ["check with «swc»", "it only «strips types»"],
      ["share «tsbuildinfo» between runners", "it holds «absolute paths»"],
    ],
  ],
  ["mail", "Keep «password-reset mail» out of spam folders", "align the «Return-Path» domain with the sender", [
    ["add another «SPF include»", "the record passed «ten DNS lookups»"],
    ["buy a «dedicated IP»", "our volume is too low to «warm it»"],
    ["send «plain text» only", "«DMARC» still failed"],
    ["rotate the «DKIM selector»", "the «signature was valid» all along"],
  ]],
];

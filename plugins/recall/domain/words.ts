/** Words that a question needs and its answer does not. */
export const FILLERS: ReadonlySet<string> = new Set(
  `a about after again all also am an and any are as at be because been before being between both but by can could d
  did didn do does doesn doing don during each for from had has have having he her here hers him his how i if in into
  is isn it its just kind ll m many me might more most much my of on or other our over please re s she should so some
  such t than that the their them then there these they this those through to too type us ve very was wasn we were what
  when where which while who whom whose why will with would you your
  的 了 是 在 和 与 也 都 就 吗 呢 吧 啊 呀 哦 啦 我 你 他 她 它 这 那 有 个 被 把 很 得 地 着 们 哪 谁 几`.split(
    /\s+/,
  ),
);

/** Chinese question words, taken out before the text is cut into pairs. */
export const DENSE_FILLERS =
  /为什么|什么时候|是什么|什么|怎么样|怎么|怎样|如何|哪些|哪个|哪里|哪儿|多少|是否|是不是|有没有|请问|一下|我们|你们/g;

/** Irregular English forms, which a stemmer cannot lead back to their word. */
export const BASE_FORMS: ReadonlyMap<string, string> = new Map(
  `become:became begin:began,begun break:broke,broken bring:brought build:built buy:bought catch:caught
  child:children choose:chose,chosen come:came draw:drew,drawn drink:drank drive:drove,driven eat:ate,eaten
  fall:fell,fallen feel:felt fight:fought find:found fly:flew,flown forget:forgot,forgotten freeze:froze,frozen
  get:got,gotten give:gave,given go:went,gone,goes grow:grew,grown hang:hung hear:heard hide:hid,hidden hold:held
  index:indices keep:kept know:knew,known lead:led lose:lost make:made mean:meant meet:met
  override:overrode,overridden overwrite:overwrote,overwritten pay:paid rebuild:rebuilt rewrite:rewrote,rewritten
  ride:rode run:ran say:said see:saw,seen sell:sold send:sent sing:sang,sung sit:sat sleep:slept speak:spoke,spoken
  spend:spent stand:stood steal:stole,stolen stick:stuck swim:swam take:took,taken teach:taught tell:told
  think:thought throw:threw,thrown understand:understood wake:woke wear:wore,worn write:wrote,written`
    .split(/\s+/).flatMap((line) => {
      const [base, ...forms] = line.split(/[:,]/);
      return forms.map((form) => [form, base] as const);
    }),
);

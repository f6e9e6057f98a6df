const words = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** Words that name no subject, in lower case. An apostrophe splits a word, hence `don` and `ll`. */
export const STOP_WORDS: ReadonlySet<string> = words(`
  a about above actually after again against ah all almost already alright also although always am among an and another
  any anyone anything anyway are aren around as at away awesome back be because been before being below besides between
  both but by bye came can cannot come continue cool correct could couldn did didn do does doesn doing don done down
  during each either else enough even ever every everything exactly few fine for from further get gets getting give go
  goes going gone good goodbye got great had hadn has hasn have haven having he hello help her here hers hey hi him his
  hmm how however if in indeed instead interesting into is isn it its itself just keep kind know let lets like ll look
  looks lot made make makes many may maybe me mean might mine more most much must my myself need needs neither never
  next nice no none nope nor not nothing now of off oh ok okay on once one ones only onto or other others our ours out
  over own perfect perhaps please pls pretty proceed quite rather re really right said same say see seem seems shall
  she should shouldn since so some someone something sorry sound sounds still such sure take tell than thank thanks
  that the their theirs them then there these they thing things think this those though through thus to too try under
  until up upon us use used using ve very via want wants was wasn way we well were weren what whatever when where
  whether which while who whom whose why will with within without won would wouldn wow yeah yep yes yet you your yours
  一下 一个 一些 一样 一点 一直 一种 一起 上面 下面 不会 不了 不到 不同 不对 不是 不用 不能 不行 不要 不过 不错 东西 为了
  为什么 为何 之前 之后 也是 也许 了解 于是 什么 他们 以及 以后 但是 你们 你好 使用 其中 其他 其它 其实 具体 再来 出来 刚才
  刚刚 别的 到底 前面 另外 只是 只有 只要 可以 可是 可能 后面 告诉 哪个 哪些 哪里 因为 因此 多少 大概 她们 好吧 好的 如何
  如果 它们 对于 对的 就是 已经 帮忙 帮我 并且 应该 开始 当然 很多 怎么 怎么样 怎样 您好 感觉 感谢 或者 我们 我想 我要 我的
  所以 所有 接下来 接着 收到 时候 明白 是不是 是否 是的 更多 有些 有没有 有点 没有 没问题 然后 现在 的话 直接 看看 真的 知道
  确实 给我 继续 而且 能不能 能否 能够 自己 虽然 行吧 要不 觉得 试试 请问 谢谢 起来 还是 还有 还要 这个 这么 这些 这是 这样
  这种 这里 进行 通过 那个 那么 那些 那样 那里 都是 里面 需要 非常 麻烦
`);

/** Chinese characters that are particles, pronouns or prepositions when they stand alone. */
export const STOP_CHARACTERS: ReadonlySet<string> = new Set(
  "的了吗呢吧啊呀嘛哦嗯哈啦么是在和与或就都也还又再很太把被给让从到对我你您他她它这那哪个些不没有要会能请好",
);

/** The scripts that put no space between words, as the inside of a character class. */
export const UNSPACED_SCRIPTS = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー`;

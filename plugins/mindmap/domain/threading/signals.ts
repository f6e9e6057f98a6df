/** Turns of phrase that say where a question belongs, whatever its subject. Each is one input of the network. */
export const SIGNALS = {
  shift:
    /\b(?:unrelated|(?:new|different|another|separate|next|other) (?:topic|task|question|subject|issue|problem|project|thing)|separately|(?:switch|chang)\w* (?:of |the )?(?:topic|subject|gear)s?|off[- ]topic|on (?:another|a different) note|something (?:completely )?different)\b|换个?一?个?(?:话题|问题|事)|(?:另一|另外一|下一)[个件](?:问题|事|需求|任务|话题|项目)|新的?(?:话题|任务|问题|需求)[:,。]|[问说聊][个点]别的|题外话|无关的|不相关的/i,
  aside:
    /\b(?:by the way|btw|also|as well|now (?:help|let|i)|moving on|move on|one more)\b|另外|对了|顺便|还想|现在|接下来|然后/i,
  back:
    /\b(?:back (?:to|on)|return(?:ing)? to|earlier|regarding|as for|you mentioned|from before|revisit)\b|^(?:\w+, )?(?:about|for|on|re) (?:the|that)\b|回到|说回|回头看|回过头|刚才|之前[的那说]|前面[的那说]|最开始|那边|关于/i,
  pronoun: /\b(?:it|its|they|them|their|he|she|his|her|those|these|ones?)\b|[它他她]|其中/i,
  pointing: /\b(?:that|this|there|the same|above)\b|这[个样里些种家次么是]|那[个样里些种家]|上面|该/i,
  joining:
    /^\W*(?:and|but|so|then|also|or|what about|how about|what if|why|instead)\b|^(?:那|再|还|但|不过|而且|然后|为什么|也|就)|呢\W*$/i,
  agreeing:
    /^\W*(?:ok|okay|yes|yeah|yep|sure|good|great|nice|cool|thanks|thank|perfect|right|fine|works|interesting|wow)\b|^(?:好|行|可以|嗯|对|是的|谢|不错|收到)/i,
  objecting:
    /^\W*(?:no|nope|not|wait|hmm|actually)\b|\b(?:still|again|instead|too \w+|meant|revert|undo)\b|不对|不行|还是|仍然|依然|不是|太.{1,3}了|改回/i,
  comparing: /\b(?:more|else|other|another|better|first|second|third|last|rest)\b|别的|其他|其它|还有|更|第[一二三]/i,
  defining:
    /^\W*(?:what(?:['’]s| is| are)|who (?:is|was)|how (?:do|can|to)|explain|tell me about)\b|什么是|是什么|怎么|如何|介绍/i,
  requesting:
    /\b(?:i(?:['’]d| would)? (?:like|want|need)|we need|help me|(?:can|could) you|looking for)\b|帮我|我想|我要|我需要|给我/i,
  code: /`|\w\.[a-z]{1,4}\b|\w\(|[a-z][A-Z]|\w_\w|\w\/\w|--\w/,
  asking: /\?|吗/,
} as const;

const LEAD = String
  .raw`^(?:(?:ok|okay|now|so|and|thanks|great|anyway|let['’]s|let me|an?|one|this is|totally|completely)\W{1,3}){0,3}`;
const ZH_LEAD = "^(?:好的?|行|对了|谢谢|那|先|现在|我们|咱们|我想|还有|再|[,.!。 ]){0,5}";
const NEW_TOPIC = new RegExp(
  `${LEAD}(?:(?:unrelated(?: question| topic| thing)?|separately|off[- ]topic|(?:new|different) (?:topic|subject|task))[,.:;!]|` +
    String.raw`(?:chang|switch)\w* (?:of |the )?(?:topic|subject|gear)s?[,.:;!]|on (?:another|a different) note)|` +
    `${ZH_LEAD}(?:换一?个话题|新话题|题外话|[问说聊][个点]别的|问?个?(?:不相关|无关)的(?:问题|事))`,
  "i",
);
const GOING_BACK = new RegExp(`${LEAD}(?:(?:going|coming|getting|go|get) )?back to |${ZH_LEAD}(?:回到|说回)`, "i");

/** Whether a question opens by saying outright that it changes the subject, or goes back to an old one. */
export function announcementOf(question: string): "new-topic" | "going-back" | undefined {
  return NEW_TOPIC.test(question) ? "new-topic" : GOING_BACK.test(question) ? "going-back" : undefined;
}

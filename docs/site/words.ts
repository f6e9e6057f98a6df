/** The words of the site's frame, in the language of each page. */
export const WORDS = {
  en: {
    search: "Search",
    menu: "Menu",
    theme: "Switch between light and dark",
    contents: "On this page",
    twin: "中文",
    skip: "Skip to the content",
    previous: "Previous",
    next: "Next",
    nothing: "Nothing found",
    copy: "Copy",
    copied: "Copied",
  },
  zh: {
    search: "搜索",
    menu: "目录",
    theme: "切换浅色与深色",
    contents: "本页内容",
    twin: "English",
    skip: "跳到正文",
    previous: "上一页",
    next: "下一页",
    nothing: "没有结果",
    copy: "复制",
    copied: "已复制",
  },
};

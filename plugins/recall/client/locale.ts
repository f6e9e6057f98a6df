import { defineLocale } from "dsh-tenon/client";
import { en } from "./locale/en.ts";
import { zh } from "./locale/zh.ts";

export const locale = defineLocale({ en, zh });

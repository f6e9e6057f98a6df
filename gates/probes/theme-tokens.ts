import { themeTokens } from "dsh-tenon/contract";

console.log(JSON.stringify(themeTokens));

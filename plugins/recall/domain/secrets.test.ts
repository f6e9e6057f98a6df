import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import { redact, REDACTED } from "./secrets.ts";

// Made up, and assembled here so that no scanner takes this file for a leak.
const random = (length) => "q7Zr2LmX9aTf4KwB8nVc1HsY6dPg3JeU5".repeat(9).slice(0, length);
const hex = "9f3c1a7be2d04c58a6b1e0f47d29c385";

const ISSUED = [
  `sk-${hex}`,
  `sk-ant-api03-${random(90)}`,
  `sk_live_${random(24)}`,
  `ghp_${random(36)}`,
  `github_pat_${random(22)}_${random(59)}`,
  `glpat-${random(20)}`,
  `hf_${random(34)}`,
  `xoxb-1234567890-${random(24)}`,
  `AKIA${random(16).toUpperCase()}`,
  `LTAI${random(20)}`,
  `AIza${random(35)}`,
  `eyJ${random(20)}.eyJ${random(40)}.${random(43)}`,
  `${hex}.${random(16)}`,
];

/** Each is a text with `§` where the secret stands, and the secret. */
const PLACED = [
  ["export DEEPSEEK_API_KEY=§ && run", hex],
  ['{"apiKey": "§", "model": "x"}', random(24)],
  ['{\\"client_secret\\":\\"§\\"}', random(24)],
  ["aws_secret_access_key = §", `${random(20)}/${random(19)}`],
  ["DB_PASSWORD=§\r\nDB_HOST=db", "swordfish"],
  ...["(x7Kq!m2", "a,b7Kq;m2", "<9fT|w2z", "[k2\\Zr!8"].map((password) => ["DB_PASSWORD=§\r\nDB_HOST=db", password]),
  ...["(x7Kq!m2", 'a\\"7Kq!m2', "{x7'Kq!m2"].map((password) => ['{"password": "§", "user": "app"}', password]),
  ['password: "§"', "correct horse battery"],
  ["- **Password**: `§`", "swordfish"],
  ["The password for the staging box is §.", "Tr0ub4dor&3"],
  ["my api key is §, keep it", hex],
  ["数据库密码是§，端口 5432", "Abc@12345"],
  ["密码：§。", "88886666"],
  ["root 密码 § 不要外传", "hunter22"],
  ["访问令牌为 § 有效期七天", hex],
  ["| token | § |", hex],
  ["<password>§</password>", "hunter22"],
  ["deploy --token § --force", hex],
  ["login --password § now", "hunter22"],
  ["postgres://app:§@db.internal:5432/app", "p@ss-word"],
  ["redis://:§@cache:6379", "swordfish"],
  ["https://example.com/v1?access_token=§&page=2", hex],
  ["curl -H 'Authorization: Bearer §' example.com", random(30)],
  ["Authorization: Basic §", "dXNlcjpwYXNzd29yZA=="],
  ["curl -s -u admin:§ example.com", "swordfish"],
  ["mysql -u root -p§ shop", "swordfish"],
  ["Cookie: §", `sid=${hex}; theme=dark`],
  ["//registry.example.com/:_authToken=§", hex],
  ["https://open.feishu.cn/open-apis/bot/v2/hook/§", "0b1c2d3e-1111-2222-3333-444455556666"],
  ["token: password=§", "swordfish"],
  ["\x1b[1;32m§\x1b[0m", `sk-${hex}`],
  ['"first\\n§"', `sk-${hex}`],
  ["key:\n§\nnext", `-----BEGIN RSA PRIVATE KEY-----\n${random(64)}\n${random(6)}==\n-----END RSA PRIVATE KEY-----`],
  ...["\n2: ", "\nLine 12: ", "\n     3\t", "\n-", "\n# ", '\\n" +\n  "'].map((gap) => [
    "1: §\n9: next",
    ["-----BEGIN EC PRIVATE KEY-----", random(64), random(64), "Zm8=", "-----END EC PRIVATE KEY-----"].join(gap),
  ]),
  ["  POSTGRES_PASSWORD: §\n  POSTGRES_DB: shop", "swordfish"],
  ["- name: DB_PASSWORD\n  value: §", "swordfish"],
  ["git clone https://§@example.com/a.git", hex],
  ['{"auth": "§"}', "dXNlcjpwYXNzd29yZA=="],
  ["client-key-data: §", random(90)],
  ['"§"', `-----BEGIN PRIVATE KEY-----\\n${random(64)}\\n-----END PRIVATE KEY-----`],
  ["§\nwas cut short", `-----BEGIN OPENSSH PRIVATE KEY-----\r\n${random(70)}\r\n${random(30)}`],
];

const HARMLESS = [
  "## Token budget\nmax_tokens: 4096, token: 128000, tokens=12",
  "The password is stored in the vault; the token is refreshed hourly.",
  "password: string; token = await getToken(); secret = process.env.APP_SECRET",
  "API_KEY=$DEEPSEEK_API_KEY password=${DB_PASSWORD} token=<your token> password: ********",
  "postgres://app:${PASSWORD}@db/app and http://localhost:3000/@scope/name",
  "task-runner-configuration-v2 sk-learn-pipeline-for-text-2024",
  `commit ${hex}9f3c1a7b, mem_${hex}, 550e8400-e29b-41d4-a716-446655440000`,
  "密码是必填项，令牌过期后返回 401，密钥存放在 KMS",
  "pass: 120, fail: 0; tests pass 100%; PWD=/srv/app2",
  "cache_key: user-42-profile, primary_key=order_id2",
  "private_key: ~/.ssh/id_ed25519, Unexpected token '<' at line 12",
  "Password: changed every month",
  "password = sha256(input)\npassword: {{vault.db1}}\npassword=<min-8-chars>\nPASSWORD=${DB2_PASSWORD}",
  "mysql -u root -p shop; Bearer authentication is used",
];

describe("redact", () => {
  it("removes issued keys wherever they stand, and nothing round them", async () => {
    const edge = fc.constantFrom("", " ", "\n", "用", "`", '"', "(", "，");
    await fc.assert(
      fc.property(fc.constantFrom(...ISSUED), edge, edge, (key, before, after) => {
        assert.equal(redact(`先 ${before}${key}${after} then`), `先 ${before}${REDACTED}${after} then`);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it("removes a value that its place gives away", () => {
    for (const [text, secret] of PLACED) {
      assert.equal(redact(text.replace("§", () => secret)), text.replace("§", REDACTED));
    }
  });

  it("leaves talk about secrets, references to them and ordinary ids", () => {
    for (const text of HARMLESS) assert.equal(redact(text), text);
  });

  it("changes nothing the second time", async () => {
    const lines = [...PLACED.map(([text, secret]) => text.replace("§", () => secret)), ...HARMLESS, ...ISSUED];
    await fc.assert(
      fc.property(fc.array(fc.constantFrom(...lines), { maxLength: 5 }), (chosen) => {
        const once = redact(chosen.join("\n"));
        assert.equal(redact(once), once);
      }),
      { seed: 2 },
    );
  });
});

/** All that the model is taught. No trigger may hold a number: a model computes against it and skips the board. */

export const TOOL_DESCRIPTION = `Open a drawing board in the chat, where the user shows you how a plane divides.
Call it for: a screen's layout or nesting; a picture's composition; a document's sections and their share; borders \
between groups of data; a diagram's lanes or layers; any other spatial doubt (purpose="other"). Call it when the user \
says "draw it for me", "hard to put in words", "something is off and I can't say what", "画给你看" or "说不清". \
Do not skip it because a short text seems enough: an extra call is better than a wrong guess.
Not for yes/no or either/or questions (ask_user_question), nor to show finished work (render_ui).
It is cheap and returns at once: {"purpose":"ui-layout","task":"Home page","ask":"Mark each block"} is enough. \
Then end your turn; if the user draws nothing, do not call again.
The answer is a user message, "[partition-board] " + JSON, coordinates 0..1 from the top left. Read its \`note\` first. \
kind plan-request or rework (has regions, grid, stats): call again with the same boardId, revision + 1, mode="review" \
and your proposals in regions. kind confirmed (has plan): do the work. More: skill partition-board.`;

const CONTENT = `# Partition board

The tool \`partition_board\` opens a board in the chat. The user names colours and draws areas, you propose the rest, \
and the user confirms. A colour means only what the legend says.

## When to open it

| You are about to | Instead |
|---|---|
| describe a layout in prose | let the user draw it |
| ask where things go or how large they are | ask on the board |
| draw boxes in ASCII | put the sketch in \`regions\` |
| guess a layout, a composition, an outline's proportions or a border between groups | open the board first |

Any spatial doubt counts: use \`purpose="other"\`. So do phrases such as "draw it for me", "hard to put in words" and \
"something is off and I can't say what". Do not skip the board because a short text seems enough.

Do not open it for a yes/no or either/or question (\`ask_user_question\`), to show finished work (\`render_ui\`), to \
find out a plain fact, or for a division that nobody doubts.

## Opening

\`{"purpose": "doc-structure", "task": "Annual report", "ask": "Stack the sections; height is length"}\` is a whole \
call: the board supplies colours to name. Write \`task\`, \`ask\`, names and notes in the user's language. If you give \
a \`legend\`, choose colours that are easy to tell apart, each with a \`name\` and a \`meaning\` that says what belongs \
to it. The call returns at once. End your turn, and carry on as usual if the user never draws.

## Reading a message

A message is \`[partition-board] \` and JSON. Coordinates run from 0 to 1, from the top left.

- \`note\` says what the drawing means: read it first. \`feedback\` says what to change in your plan.
- \`legend\`: \`meaning\` outranks the name, and both outrank the hue.
- \`regions\`, the topmost last: \`rect\` is [x, y, w, h]; \`poly\` is closed and fills by the even-odd rule, so it \
can have holes; \`stroke\` is a line whose \`width\` is a fraction of the shorter side. The higher the \`softness\`, \
the vaguer the border. \`source: "ai"\` marks what you proposed.
- \`grid.cells\` holds a base36 digit per cell, row by row from the top: \`0\` is unlabelled, \`1\` is \`legend[0]\`, \
\`9\` is \`legend[8]\`, \`a\` is \`legend[9]\`.
- \`stats\`: \`coverage\`; \`unlabeled\` gaps; \`tiny\` patches of a colour, often slips; \`small\` regions. Blank \
space is usually margin.
- \`rejected\` lists proposals that the user turned down. Do not offer them again.
- \`omitted\` counts regions that did not fit into the message. Tell the user.

## Answering

- \`plan-request\`: call again with the same \`boardId\`, \`revision\` + 1 and \`mode: "review"\`. Send only your \
proposals in \`regions\`: the user's regions stay, and lie on top of yours. Keep the legend's meanings, fill only the \
gaps, give each proposal a \`note\` with your reason, and list the \`stats\` ids that you address in \`targets\`. Give a \
vague border a high \`softness\`.
- \`rework\`: the same, changing only what \`feedback\` names. Your \`regions\` replace all your pending proposals, so \
repeat those that stay.
- \`confirmed\`: \`plan\` holds \`legend\`, \`regions\`, \`grid\` and \`coverage\`; there are no \`stats\`. Ask no \
more. Produce the work rather than reciting the JSON. Where the drawing contradicts an earlier idea, follow the \
drawing and say so. Write no file for the plan unless asked; then write \`plan\` to \`.dsh/boards/<boardId>.json\` in \
the workspace. If the user wants to change it later, a call with a higher \`revision\` reopens the board.

| purpose | A colour is | Take from the plan |
|---|---|---|
| ui-layout, ui-regions | a block's job | nesting and grid from the rects; soft blocks blend in; structure before code |
| image-compose | an element of the picture | visual weight and empty space from the areas |
| doc-structure | a section | order from top to bottom, length from height |
| data-segmentation | a class | \`meaning\` as the rule, turned into conditions |
| diagram | a lane, layer or module | nodes and groups first, rendering second |
| other | whatever \`meaning\` says | \`meaning\` as the contract |
`;

export const SKILL = {
  name: "partition-board",
  description: "How to use the partition_board tool and read its [partition-board] messages. Load it when a layout, " +
    "composition, outline, grouping or any other spatial matter is in doubt, or when such a message arrives.",
  content: CONTENT,
};

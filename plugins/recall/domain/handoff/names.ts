/** The slash command. */
export const COMMAND = "continue";
/** The topic on which pages hear that a chat's standing has changed. */
export const CHATS_TOPIC = "handoff-chats";

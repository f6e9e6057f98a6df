/** What the host tells pages of: a change to the settings, or to one session's turns or marks. */
export const SETTINGS_TOPIC = "settings";

export const topicOf = (sessionId: string): string => `session ${sessionId}`;

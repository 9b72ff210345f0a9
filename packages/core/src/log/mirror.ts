/** Holds the lines of the records that wait for their batch, for someone who can write them if the batch never comes. */
export interface LogMirror {
  /** One record's line for each file, empty where it has none. Returns false if there is no room for them. */
  add(text: string, json: string): boolean;
  /** Forgets all, and says how many of the oldest have been written meanwhile. */
  take(): number;
}

/** An expected failure, worded for the user: the command prints the message alone and exits with 1. */
export class Failure extends Error {}

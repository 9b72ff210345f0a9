export { type AutomationClient, connectAutomation } from "./client.ts";
export { type AutomationNeeds, automation } from "./server.ts";

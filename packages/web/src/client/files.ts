export const fileUrl = (...parts: string[]): string => `/${parts.map(encodeURIComponent).join("/")}`;

export async function fetchFile(...parts: string[]): Promise<Response> {
  const response = await fetch(fileUrl(...parts));
  if (response.ok) return response;
  const name = parts.at(-1);
  throw new Error(
    response.status === 404 ? `${name} is no longer there.` : `${name} was refused (${response.status}).`,
  );
}

// Asking the server from a script.

// Fails unless a reply comes in time. Safari has had `timeout` only since version 16.
export async function request(address, options = {}, seconds = 15) {
  const response = await fetch(address, { ...options, signal: AbortSignal.timeout?.(seconds * 1000) });
  if (response.status >= 429) throw new Error(response.statusText);
  return response;
}

export const pageOf = async (response) => new DOMParser().parseFromString(await response.text(), "text/html");

/** Saves a reply as the file that it names. A plain link would show a refusal as raw JSON. */
export async function saveDownload(response: Response): Promise<void> {
  const disposition = response.headers.get('content-disposition') ?? '';
  const encoded = /filename\*=UTF-8''([^;]+)/.exec(disposition)?.[1];
  const plain = /filename="((?:[^"\\]|\\.)*)"/.exec(disposition)?.[1]?.replace(/\\(.)/g, '$1');
  const link = document.createElement('a');
  link.download = encoded ? decodeURIComponent(encoded) : (plain ?? '');
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  // Some browsers read the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Shows a line over the terminal until it is tapped. Without one, takes the last away. */
export function showBanner(line = ''): void {
  const banner = document.getElementById('banner') as HTMLElement;
  banner.textContent = line;
  banner.onclick = () => showBanner();
}

// Evaluated in the browser: lists each text of the Rules page whose contrast is below WCAG's 4.5 to 1.
// The block's value is that of its last statement.

{
  const canvas = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true }))

  /** @param {string[]} colours painted one over another */
  function luminance(colours) {
    for (canvas.fillStyle of ['white', ...colours]) canvas.fillRect(0, 0, 1, 1)
    const [red, green, blue] = Array.from(canvas.getImageData(0, 0, 1, 1).data, (byte) => (byte <= 10 ? byte / 3294 : ((byte / 255 + 0.055) / 1.055) ** 2.4))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
  }

  ;[...document.querySelectorAll('.rfs :not(style, :disabled), .rfs-effects *, [role=menu] .rfs-hint')].flatMap((element) => {
    const placeholder = element.getAttribute('placeholder')
    const text = placeholder ?? [...element.childNodes].find((node) => node instanceof Text)?.textContent
    const behind = []
    for (let layer = /** @type {Element | null} */ (element); layer; layer = layer.parentElement) behind.unshift(getComputedStyle(layer).backgroundColor)
    const [a, b] = [luminance(behind), luminance([...behind, getComputedStyle(element, placeholder ? '::placeholder' : null).color])]
    const ratio = Math.max(a / b, b / a)
    return text?.trim() && ratio < 4.5 ? [`${ratio.toFixed(1)} ${text.slice(0, 40)}`] : []
  })
}

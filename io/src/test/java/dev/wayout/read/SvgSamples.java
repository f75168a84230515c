package dev.wayout.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.image.BufferedImage;
import java.util.Base64;
import java.util.stream.Stream;

/** SVG fragments of a wall from (0, 50) to (50, 50) in a room of 60 by 100. LINE and RECT expand to its geometry. */
final class SvgSamples {
    private SvgSamples() {}

    static byte[] createRoom(String content) {
        return ("<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' viewBox='0 0 100 60'>"
                        + "<rect x='1' y='1' width='98' height='58' style='fill:none;stroke:#000;stroke-width:2'/>"
                        + expandGeometry(content) + "</svg>")
                .getBytes(UTF_8);
    }

    private static String expandGeometry(String content) {
        byte[] png = ReaderFixtures.encode(new BufferedImage(4, 100, BufferedImage.TYPE_INT_RGB), "png");
        return content.replace("LINE", "x1='50' x2='50' y2='50'")
                .replace("RECT", "x='49' width='2' height='50'")
                .replace("INK", "stroke:#000;stroke-width:2")
                .replace("PNG", Base64.getMimeEncoder().encodeToString(png).replace("\r\n", "&#10;"));
    }

    static Stream<String> listVisibleWalls() {
        return """
                <style>[data-k="wall"]{INK}</style><line data-k='wall' LINE/>
                <style>.Wall > line{INK}</style><g class='Wall'><line LINE/></g>
                <style>line.w{INK}</style><line class='w' LINE/>
                <style>#a line{INK}</style><g id='a'><g><line LINE/></g></g>
                <style>.a.b{INK}</style><line class='ab a&#10;b' LINE/>
                <style>/* a{b} */ @media all{.w{INK}} @media print{.w{display:none}}</style><line class='w' LINE/>
                <style>:root{--ink:#000} @media (prefers-color-scheme: dark){:root{--ink:#fff}} .w{stroke:var(--ink);stroke-width:2}</style><line class='w' LINE/>
                <style>line{stroke:#000 !important} line:hover{stroke:none}</style><line style='stroke:#fff;stroke-width:2' LINE/>
                <style><![CDATA[@font-face{font-family:A;src:url(data:font/woff;base64,AA==)} .w{INK} p::before{content:"}"}]]></style><line class='w' LINE/>
                <style>.w{fill:none}</style><rect RECT/><rect class='w' fill='#fff' x='40' width='20' height='20'/>
                <line stroke='hsl(210deg 50% 10%)' stroke-width='2' LINE/>
                <line stroke='rgba(0,0,0,.9)' stroke-width='2' LINE/>
                <rect fill='#000f' RECT/><rect fill='#ffffff00' x='40' width='20' height='20'/><rect fill='transparent' width='9' height='9'/>
                <rect RECT/><rect fill='#fff' opacity='0%' x='40' width='20' height='20'/>
                <line style='stroke: light-dark(rgb(0, 0, 0), var(--dark, #fff)); stroke-width:20e-1px' LINE/>
                <line stroke='url(#gone) #000' stroke-width='2' LINE/>
                <g color='Black'><line stroke='currentColor' stroke-width='2' stroke-dasharray='null' LINE/></g>
                <switch><g><rect RECT/></g><circle r='30'/></switch>
                <switch><foreignObject requiredExtensions='http://ns.adobe.com/AdobeIllustrator/10.0/'/><g><rect RECT/></g></switch>
                <defs><rect id='w' RECT/></defs><use xlink:href='#w'/>
                <style>.w{INK}</style><symbol id='w' overflow='visible'><line class='w' LINE/><path d=''/></symbol><use href='#w'/>
                <g visibility='hidden'><rect visibility='visible' RECT/><circle r='30'/></g>
                <a href='plan.html'><rect RECT/></a><rect/><script/><metadata><a xmlns='urn:a'><b/></a></metadata>
                <svg x='49' width='2' height='50' viewBox='0 0 1 25'><rect width='9' height='99'/></svg>
                <image RECT href='data:;base64,PNG'/>
                <image RECT preserveAspectRatio='none' xlink:href='data:image/png;base64,PNG'/>
                <image RECT href="data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='4' height='100'%3E%3Crect width='4' height='100'/%3E%3C/svg%3E"/>
                <clipPath id='c'><rect RECT/></clipPath><rect width='100' height='60' clip-path='url(#c)'/>
                <mask id='m' style='mask-type:alpha'><rect RECT/></mask><g mask='url(#m)'><rect width='100' height='60'/></g>
                <mask id='m' fill='white'><rect RECT/></mask><rect mask='url(#m)' width='100' height='60'/>
                <linearGradient id='g'><stop/><stop offset='1' stop-color='#333'/></linearGradient><rect fill='url(#g)' RECT/>
                <pattern id='p' width='4' height='4' patternUnits='userSpaceOnUse'><rect width='4' height='4'/></pattern><rect fill="url('#p')" RECT/>
                <g opacity='.9' style='mix-blend-mode:normal;isolation:isolate;enable-background:new;-inkscape-stroke:none'><rect RECT/></g>
                <rect RECT stroke='#fff' stroke-width='3' paint-order='stroke'/>
                <marker id='m' overflow='visible' markerUnits='userSpaceOnUse'><rect width='2' height='50'/></marker><path d='M49 0h1' marker-start='url(#m)'/>
                <style>line:not(.a):not(:hover){INK}</style><line LINE/><line class='a' x2='90' y2='50'/>
                <style>[id^=w][id$="l"][id*='al']{INK} [id^=""]{display:none}</style><line id='wall' LINE/><line id='all' x2='90' y2='50'/>
                <style>g > :nth-child(2n + 3){INK} line:first-child{display:none}</style><g><title>A</title><line x2='90' y2='50'/><line LINE/></g>
                <style>g :last-child{INK} g :only-child, g :nth-last-child(-n+0){display:none}</style><g><line x2='90' y2='50'/><line LINE/></g>
                <style>line:first-child{stroke:none}</style><g style='INK'><title>A</title><line LINE/></g>
                <style>rect:hover{transform:scale(2)} .unused:has(a){animation:a 1s} rect::after, .w{INK}</style><line class='w' LINE/>
                <style>@media (max-width:600px){.unused{display:none} rect{font-size:2px;cursor:move}}</style><rect RECT/>
                <style>rect{transform-origin:center;transform-box:fill-box}</style><rect RECT/>
                <rect width='1' height='50' transform='scale(9)' style='transform: translateX(49px) scaleX(2)'/>
                <rect x='50' y='-1' width='50' height='2' style='transform:rotate(90deg);transform-origin:50px 0'/>
                <rect RECT transform='scale(.1)' style='transform:none;transform-origin:center'/>
                <image width='0' height='0'/><use href=''/><rect RECT/>
                """.lines();
    }
}

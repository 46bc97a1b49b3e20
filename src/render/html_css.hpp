#pragma once

#include <string_view>

namespace castdedup {

/// The layout of a document's page. A line's time hangs in the padding by a negative indent: positioning each one
/// would make scrolling slow. A `.block` or `.group` is laid out only when it comes near the window.
constexpr std::string_view kDocumentCss = R"(
figure{flex:0 1 24rem;margin:0}
svg{display:block;width:100%;height:5.5rem;border-bottom:1px solid var(--rule)}
figcaption{display:flex;justify-content:space-between;margin-top:.2rem}
figcaption b{margin-left:.5em}
.raw{color:var(--raw);fill:var(--raw)}
.clean{color:var(--accent);fill:var(--accent)}
.columns{display:grid;grid-template-columns:minmax(0,1fr);gap:1rem;align-items:start}
summary{cursor:pointer}
nav summary{padding:0 .5rem .4rem;color:var(--soft);font-size:.85rem;font-weight:600}
nav div{max-height:11rem;overflow-y:auto;scrollbar-width:thin}
nav ul{height:calc(var(--sections)*1.7rem);margin:0;padding:0;list-style:none;content-visibility:auto}
nav a{display:flex;gap:.6rem;align-items:baseline;padding:0 .5rem;border-radius:5px;font-size:.85rem;
line-height:1.7rem;outline-offset:-2px}
nav a:hover{background:var(--rule)}
nav span,h2{flex:1;min-width:0;overflow:hidden;text-overflow:ellipsis;white-space:nowrap}
nav .marker span{color:var(--accent);font-weight:600}
@media (min-width:64rem){.columns:has(>nav){grid-template-columns:clamp(14rem,17vw,17rem) minmax(0,1fr)}
nav{position:sticky;top:1rem}nav div{max-height:calc(100vh - 4rem)}}
.group{content-visibility:auto;contain-intrinsic-block-size:auto calc(var(--lines)*17px + var(--sections)*4rem)}
.group>details{margin-bottom:.6rem;border:1px solid var(--rule);border-radius:8px;background:var(--card);
overflow:clip;scroll-margin-top:1rem}
.group>details:target{border-color:var(--accent)}
.group>details>summary{display:flex;gap:.6rem;align-items:center;padding:.45rem .8rem;outline-offset:-2px}
.group>details>summary::before{content:"";border:.3rem solid transparent;border-left:.42rem solid var(--soft);
border-right:0}
.group>details[open]>summary::before{rotate:90deg}
h2{margin:0;font-size:.9rem;font-weight:600}
.marker h2{color:var(--accent)}
.text{padding:.5rem 0;border-top:1px solid var(--rule);background:var(--bg);color:var(--fg);
font:12.5px/17px ui-monospace,SFMono-Regular,Menlo,Consolas,"DejaVu Sans Mono",monospace;font-variant-ligatures:none}
.text:empty{display:none}
.block{content-visibility:auto;contain-intrinsic-block-size:auto calc(var(--lines)*17px)}
.block>div{padding:0 1ch 0 var(--gutter);text-indent:calc(-1*var(--gutter));white-space:pre-wrap;
overflow-wrap:anywhere;scroll-margin-top:30vh}
.block>div:hover{background:#8881}
.block>div:target{background:#f5b90033;box-shadow:inset 3px 0 #f5b900}
.t{display:inline-block;width:var(--gutter);padding-right:2ch;text-align:right;text-indent:0;color:var(--dimmer);
-webkit-user-select:none;user-select:none}
.t.new,div:hover>.t,:target>.t{color:var(--dim)}
a[rel]{text-decoration:underline dotted}
.text summary{padding:.15em 0 .15em var(--gutter);color:var(--dim);font-size:1em;font-style:italic;
-webkit-user-select:none;user-select:none}
.text details[open]{margin:.3em 0;background:#8881;box-shadow:inset 3px 0 var(--raw)}
pre{margin:0;padding:.3em 1ch .6em var(--gutter);overflow-x:auto;font:inherit;line-height:1.17}
@media (max-width:40rem){.text{font-size:11.5px}.t{padding-right:1ch}}
@media print{nav{display:none}.columns{display:block}.block,.group{content-visibility:visible}
.text{print-color-adjust:exact}}
)";

}  // namespace castdedup

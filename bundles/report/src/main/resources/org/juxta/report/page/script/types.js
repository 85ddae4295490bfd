// The data in the page. Each type mirrors the record of its name in org.juxta.report.

/**
 * @typedef {{origin: Origin, labels: string[], views: View[], pictures: string[], body: ReportBody}} Report
 * @typedef {RulesBody | MatchesBody | AuditBody | SimilarBody | ComparisonBody} ReportBody
 *
 * @typedef {{command: string, version: string, inputs: string[], notes: string[], extensions: Usage[]}} Origin
 * @typedef {{kind: string, name: string, version: string, arguments: Record<string, string>}} Usage
 * @typedef {{images: number, objects: number, labels: number}} Census
 */

/**
 * A view is a part of one image, 1,000 units along its longer side. An exhibit marks some objects in it.
 *
 * @typedef {{image: string, width: number, height: number, picture?: number, note: string, others: Trace[]}} View
 * @typedef {{label: number, path: string, dots: boolean}} Trace
 * @typedef {{trace: Trace, id: string, x: number, y: number, left: number, right: number, bottom: number}} Mark
 * @typedef {{view: number, marks: Mark[], reach?: {x: number, y: number, radius: number}, caption: string}} Exhibit
 * @typedef {{examples: Exhibit[], exceptions: Exhibit[]}} Shown
 */

/**
 * A sketch is an arrangement in a square of 100 units.
 *
 * @typedef {{layout: "placed" | "near" | "loose", labels: number[], figures: Figure[], tags: string[]}} Sketch
 * @typedef {{label: number, absent: boolean, x: number, y: number, width: number, height: number}} Figure
 */

/**
 * @typedef {{kind: "rules", census: Census, found: number, tested: number, rules: RuleRow[]}} RulesBody
 * @typedef {{text: string, sentence: string, kind: string, labels: number[], condition: string, count: number,
 *     covered: number, total: number, expected: number, lift?: number, nullModel: string, witnesses: number,
 *     pAdjusted: number, sketch: Sketch, shown: Shown}} RuleRow
 *
 * @typedef {{kind: "matches", census: Census, query: string, sketch: Sketch, images: number, matches: number,
 *     cut: boolean, exhibits: Exhibit[]}} MatchesBody
 *
 * @typedef {{kind: "audit", census: Census, found: number, conventions: ConventionRow[],
 *     findings: FindingCard[]}} AuditBody
 * @typedef {{text: string, checked: number, broken: number, sketch?: Sketch, shown: Shown}} ConventionRow
 * @typedef {{kind: string, rule: string, score: number, ofImage: boolean, exhibit: Exhibit}} FindingCard
 *
 * @typedef {{kind: "similar", descriptor: string, indexed: number, asked: number, examples: Exhibit[], found: number,
 *     neighbours: NeighbourCard[]}} SimilarBody
 * @typedef {{distance: number, reasons: {rule: string, share: number}[], exhibit: Exhibit}} NeighbourCard
 *
 * @typedef {{kind: "comparison", census: Census, by: string, unit: string, groups: Group[], found: number,
 *     differences: DifferenceRow[]}} ComparisonBody
 * @typedef {{name: string, units: number, images: number}} Group
 * @typedef {{text: string, sentence: string, kind: string, labels: number[], measure: string, group: string,
 *     reference: string, effect?: number, low?: number, high?: number, pAdjusted: number, lanes: Lane[],
 *     sketch: Sketch, examples: Exhibit[]}} DifferenceRow
 * @typedef {{units: number, mean?: number, dots: {unit: string, value: number}[]}} Lane
 */

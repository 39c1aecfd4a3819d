import Testing

@testable import ShrikeAnalysis

struct QuickMapTests {
  @Test func itAgreesWithADictionaryAsItGrows() {
    var (map, expected): (QuickMap<String, [Int]>, [String: [Int]]) = ([:], [:])
    var state: UInt64 = 1
    for step in 0..<20_000 {
      state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
      let key = "key \((state >> 40) % 12_000)"
      if step.isMultiple(of: 3) {
        map.set([step], for: key)
        expected[key] = [step]
      } else {
        map[key, default: []].append(step)
        expected[key, default: []].append(step)
      }
    }
    let keys = (0...12_000).map { "key \($0)" }
    #expect(expected.count > 9000 && keys.map { map[$0] } == keys.map { expected[$0] })
  }
}

import ShrikeIR
import Testing

struct TextTableTests {
  @Test func eachTextKeepsOneSymbolAsTheTableGrows() {
    var table = TextTable()
    let texts = [""] + (0..<5_000).map { "name\($0)" }
    let symbols = texts.map { table.add($0) }
    #expect(texts.map { table.add($0) } == symbols && texts.map { table[$0] } == symbols)
    #expect(table.strings.rows == texts && !table["name5000"].exists)
  }

  @Test func positionsWithOneHashAreToldApart() {
    var slots = Slots()
    for position in 0..<100 { slots.insert(position, hash: 7) }
    #expect((0...100).map { wanted in slots.find(7) { $0 == wanted } } == Array(0..<100) + [nil])
  }
}

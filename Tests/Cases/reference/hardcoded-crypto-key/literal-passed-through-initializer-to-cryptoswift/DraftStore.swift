struct DraftStore {
  private let scrambler = Scrambler(hex: "6be02d94c1f7385a0e49b7d3a65c18f2")

  func protect(_ draft: String) throws -> [UInt8] {
    try scrambler.encrypt(Array(draft.utf8))
  }
}

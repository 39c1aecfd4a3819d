enum ParserPolicy {
  static let resolvesEntities = false
}

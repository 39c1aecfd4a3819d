/// An app or extension, as its project file describes it.
package struct ShippedBundle: Hashable, Codable, Sendable {
  package let name: String
  package let moduleName: String
  /// Whether it ships inside an app.
  package let isExtension: Bool
  package let identifier: String?
  package let version: String?
  package let infoPath: String?
  /// The project file that declares it.
  package let projectPath: String

  /// Nil for a target that is not installed, such as a library.
  init?(_ target: Target, isExtension: Bool, inventory: Inventory) {
    guard target.kind == .app || target.kind == .appExtension else { return nil }
    name = target.name
    moduleName = target.moduleName
    self.isExtension = isExtension || target.kind == .appExtension
    identifier = target.builds.first?.settings["PRODUCT_BUNDLE_IDENTIFIER"]
    version = target.builds.first?.settings["MARKETING_VERSION"]
    infoPath = target.builds.first?.infoFile.map { inventory[$0].path }
    projectPath = inventory[target.origin].path
  }
}

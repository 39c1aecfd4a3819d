import ShrikeModel

/// What the scanned files ship as: the products, and the resources that rules read.
package struct Project: Hashable, Codable, Sendable {
  package var products: [Product]
  /// Every shipping Info list once, with `$(VARIABLES)` expanded as in a release build. Keys that `INFOPLIST_KEY_*`
  /// settings supply have their spans in the project or xcconfig file.
  package var infoLists: [PropertyList]
  package var entitlements: [PropertyList]
  /// The other property lists that are bundled.
  package var otherLists: [PropertyList]
  package var outlets: [Outlet]
  /// The build settings that define `DEBUG` for a configuration that is named as a release.
  package var debugSettings: [PropertyEntry] = []

  package init(
    products: [Product] = [], infoLists: [PropertyList] = [], entitlements: [PropertyList] = [],
    otherLists: [PropertyList] = [], outlets: [Outlet] = []
  ) {
    self.products = products
    self.infoLists = infoLists
    self.entitlements = entitlements
    self.otherLists = otherLists
    self.outlets = outlets
  }
}

/// Code that ships together, and so is analysed together: an app with its libraries and extensions.
package struct Product: Hashable, Codable, Sendable {
  /// What a product is installed as.
  package enum Kind: Hashable, Codable, Sendable {
    case app
    /// An extension that no app in sight embeds.
    case appExtension
    /// A library or tool that no app in sight links.
    case library
    /// Files with no project file in sight.
    case loose
  }

  package var name: String
  package var kind: Kind
  /// Empty if unknown.
  package var platforms: Set<Platform>
  /// The product's own module, then libraries, then extensions. A file that several compile is in the first's sources.
  package var modules: [Module]
  /// The Info lists of the product's own target, without those of its extensions.
  package var infoLists: [PropertyList]
  /// The entitlements of the product's own target.
  package var entitlements: [PropertyList]
  /// Whether code that handles the app's life cycle is out of sight, so that nothing is known to be absent.
  package var hasUnreadCode: Bool
  /// The files among its resources that hold a private key.
  package var keyFiles: [KeyFile] = []
  /// The app and the extensions that a project file declares, the product's own first.
  package var bundles: [ShippedBundle] = []

  package init(
    name: String, kind: Kind, platforms: Set<Platform> = [], modules: [Module], infoLists: [PropertyList] = [],
    entitlements: [PropertyList] = [], hasUnreadCode: Bool = false
  ) {
    self.name = name
    self.kind = kind
    self.platforms = platforms
    self.modules = modules
    self.infoLists = infoLists
    self.entitlements = entitlements
    self.hasUnreadCode = hasUnreadCode
  }
}

/// Swift files that are compiled together.
package struct Module: Hashable, Codable, Sendable {
  /// What a module is to its product.
  package enum Role: Hashable, Codable, Sendable {
    case main
    /// An extension, App Clip or watch app: it ships with the app and runs in a process of its own.
    case appExtension
    case library
  }

  /// The name that `import` uses.
  package var name: String
  /// The paths of its Swift files, sorted.
  package var sources: [String]
  package var role: Role
  /// The files that it compiles too, but that an earlier module of the product lists as its `sources`; sorted.
  package var sharedSources: [String]
  /// Those of its files that the project does not list, and that may be left over; sorted.
  package var unlistedSources: [String] = []
  /// Its privacy manifests: none for an app that has to have one, and nil if it need not or they cannot be read.
  package var privacyManifests: [PropertyList]?

  package init(name: String, sources: [String], role: Role, sharedSources: [String] = []) {
    self.name = name
    self.sources = sources
    self.role = role
    self.sharedSources = sharedSources
  }
}

/// An operating system that a product is built for.
package enum Platform: String, CaseIterable, Hashable, Codable, Sendable {
  case iOS, macOS, tvOS, watchOS, visionOS
}

/// A property that a storyboard or xib connects to a text field.
package struct Outlet: Hashable, Codable, Sendable {
  package let className: String
  package let property: String
  package let isSecureTextEntry: Bool
  /// The text field's opening tag.
  package let span: Span
  /// The text field's own class, if it is a subclass, whose code may mask the text.
  package let fieldClassName: String?
  /// Whether the keyboard may learn what is typed.
  package let learnsText: Bool

  package init(
    className: String, property: String, isSecureTextEntry: Bool, span: Span, fieldClassName: String? = nil,
    learnsText: Bool = true
  ) {
    self.className = className
    self.property = property
    self.isSecureTextEntry = isSecureTextEntry
    self.span = span
    self.fieldClassName = fieldClassName
    self.learnsText = learnsText
  }
}

/// A file with a private key.
package struct KeyFile: Hashable, Codable, Sendable {
  /// Where the key begins.
  package let start: Span
  /// What no output may show.
  package let content: Span
  /// Whether it is a PKCS #12 archive, which cannot be read and may hold only certificates.
  package let isArchive: Bool
}

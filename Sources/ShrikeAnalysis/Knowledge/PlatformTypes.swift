/// What is known about the SDK's and common libraries' types, apart from their members.
enum PlatformTypes {
  /// The supertypes that rows are written for.
  static let supertypes: [String: [String]] = [
    "NSUserDefaults": ["UserDefaults"], "NSJSONSerialization": ["JSONSerialization"],
    "NSNotificationCenter": ["NotificationCenter"], "NSFileManager": ["FileManager"], "NSURL": ["URL"],
    "NSURLComponents": ["URLComponents"], "NSURLRequest": ["URLRequest"], "NSMutableURLRequest": ["URLRequest"],
    "NSURLSession": ["URLSession"], "NSMutableData": ["NSData"], "NSData": ["Data"], "Substring": ["String"],
    "NSMutableString": ["NSString"], "NSMutableDictionary": ["NSDictionary"], "NSMutableArray": ["NSArray"],
    "Array": ["Collection"], "Set": ["Collection"], "Dictionary": ["Collection"], "Collection": ["Sequence"],
    "String": ["StringProtocol"], "HTTPURLResponse": ["URLResponse"], "NSSecureTextField": ["NSTextField"],
    "UISearchTextField": ["UITextField"], "NSSearchField": ["NSTextField"], "UIWindow": ["UIView"],
    "UITextField": ["UIView"], "UILabel": ["UIView"], "UIImageView": ["UIView"], "WKWebView": ["UIView"],
    "UITableViewCell": ["UIView"], "UICollectionViewCell": ["UIView"], "UIVisualEffectView": ["UIView"],
    "UITableViewController": ["UIViewController"], "UICollectionViewController": ["UIViewController"],
    "UINavigationController": ["UIViewController"], "UIPageViewController": ["UIViewController"],
    "UITabBarController": ["UIViewController"], "UIHostingController": ["UIViewController"],
    "FormViewController": ["UIViewController"], "UIWindowSceneDelegate": ["UISceneDelegate"],
    "Codable": ["Decodable", "Encodable"], "NSSecureCoding": ["NSCoding"], "Message": ["Decodable"],
    "Mappable": ["Decodable"], "ImmutableMappable": ["Decodable"], "HandyJSON": ["Decodable"],
    "MutablePersistableRecord": ["PersistableRecord"], "Record": ["PersistableRecord"], "NSTask": ["Process"],
    "RealmSwiftObject": ["Object"], "EmbeddedObject": ["Object"], "RLMObject": ["Object"],
    "NSPersistentCloudKitContainer": ["NSPersistentContainer"], "DatabasePool": ["DatabaseQueue"],
    "GKARC4RandomSource": ["GKRandomSource"], "GKMersenneTwisterRandomSource": ["GKRandomSource"],
    "GKLinearCongruentialRandomSource": ["GKRandomSource"], "GKShuffledDistribution": ["GKRandomDistribution"],
  ]

  /// The types whose extensions a type of the SDK may have, if it is some kind of view.
  static func viewRoots(of name: String) -> [String] {
    guard name.hasPrefix("UI") else {
      return textual.contains(name) || plain.contains(name) || carriers.contains(name) ? [] : ["View"]
    }
    return [name.hasSuffix("Controller") ? "UIViewController" : "UIView"]
  }

  /// Libraries that apps copy into their source, each with a member that tells it from an app's type of that name.
  static let vendored: QuickMap<String, String> = [
    "Archive": "extract", "Keychain": "accessibility", "KeychainSwift": "lastResultCode", "Valet": "valet",
    "KeychainWrapper": "serviceName", "Connection": "scalar", "AEXMLDocument": "loadXML", "RNCryptor": "Encryptor",
  ]

  /// Types that cannot hold text that someone else chose.
  static let plain: Set<String> = [
    "Bool", "Int", "Int8", "Int16", "Int32", "Int64", "UInt", "UInt16", "UInt32", "UInt64", "Double", "Float",
    "CGFloat",
    "Decimal", "NSNumber", "NSDecimalNumber", "TimeInterval", "Date", "NSDate", "UUID", "NSUUID", "OSStatus", "Void",
    "CGRect", "CGSize", "CGPoint", "IndexPath", "UIColor", "Color", "Duration", "BigInt", "BigUInt", "NSRange",
  ]

  /// Types that do work or report on it, and hold no outside text as a whole.
  static let services: Set<String> = [
    "Error", "NSError", "FileManager", "Bundle", "UIViewController", "UIImage", "UIApplication", "DispatchQueue",
    "URLSession",
    "JSONDecoder", "JSONEncoder", "Locale", "Calendar", "UserDefaults", "NotificationCenter", "Progress",
    "NSManagedObjectContext", "Realm", "ModelContext",
  ]

  /// Types that hold text or bytes, or collections of them.
  static let textual: Set<String> = [
    "String", "NSString", "Substring", "CFString", "Data", "NSData", "CFData", "Array", "Any", "AnyObject", "UInt8",
    "NSMutableString", "NSMutableData", "SymmetricKey", "StringProtocol", "Dictionary", "NSDictionary",
  ]

  /// Other types in which a secret stays readable.
  static let carriers: Set<String> = [
    "URL", "NSURL", "URLRequest", "NSURLRequest", "NSMutableURLRequest", "URLComponents", "URLQueryItem", "HTTPHeaders",
    "HTTPHeader",
    "Parameters", "JSON", "NSMutableDictionary", "NSArray", "NSMutableArray", "CFDictionary", "NSAttributedString",
    "AttributedString",
    "LocalizedStringKey", "Encodable", "Codable", "CustomStringConvertible", "CVarArg", "NSObject", "AnyHashable",
    "Notification",
    "Optional", "StaticString", "Character", "Sequence", "Collection", "PFObject", "UnsafeRawBufferPointer",
    "UnsafePointer",
    "UnsafeRawPointer", "CVaListPointer", "CFTypeRef", "SectionModel", "AnimatableSectionModel", "StatementArguments",
  ]

  /// Generic types that stand for the values that they hold or deliver, with the position of those values' type.
  static let containers: QuickMap<String, Int> = [
    "Array": 0, "Set": 0, "ArraySlice": 0, "Dictionary": 1, "Result": 0, "Task": 0, "AnyPublisher": 0, "Future": 0,
    "PassthroughSubject": 0, "CurrentValueSubject": 0, "AsyncStream": 0, "AsyncThrowingStream": 0, "Binding": 0,
    "Observable": 0, "Single": 0, "Driver": 0, "BehaviorRelay": 0, "PublishSubject": 0, "PublishRelay": 0,
    "BehaviorSubject": 0, "Promise": 0, "Guarantee": 0, "Results": 0, "List": 0, "FetchedResults": 0,
    "DataResponse": 0, "AFDataResponse": 0, "Publisher": 0, "Just": 0, "Mutex": 0, "OSAllocatedUnfairLock": 0,
    "Observations": 0, "JWT": 0, "TaskResult": 0, "ActivityContent": 0,
    "UITableViewDiffableDataSource": 1, "UICollectionViewDiffableDataSource": 1,
  ]

  /// The type that a value of no known type has when its name ends so.
  static let nameHints: [(suffix: String, type: String)] = [
    ("defaults", "UserDefaults"), ("webview", "WKWebView"), ("filemanager", "FileManager"),
    ("textfield", "UITextField"),
    ("pasteboard", "UIPasteboard"), ("logger", "Logger"), ("log", "Logger"), ("urlsession", "URLSession"),
    ("realm", "Realm"),
  ]

  /// The names by which a type hands out an instance of itself.
  static let sharedInstances: Set<String> = [
    "shared", "default", "standard", "current", "main", "general", "sharedInstance", "sharedApplication",
    "defaultManager", "standardUserDefaults", "sharedSession", "generalPasteboard", "ephemeral", "instance",
    "defaultCenter", "mainBundle", "defaultStore", "sharedRandom", "defaultConfiguration",
  ]

  /// Libraries' types that hold a login's tokens, and write them when they are archived or encoded.
  static let tokenHolders: Set<String> = [
    "OIDAuthState", "OIDTokenResponse", "OAuthSwiftCredential", "OAuthTokens", "HTTPCookie",
    "Credentials", "GIDGoogleUser", "GIDAuthentication", "GTMAppAuthFetcherAuthorization", "OAuthToken",
  ]

  /// Classes whose instances are rows of a database.
  static let storedModels: Set<String> = ["NSManagedObject", "Object", "PersistentModel"]

  /// Supertypes that give the system no way to make an instance that the app's code never names.
  static let madeOnlyByCode: Set<String> = Set(
    words: """
      View ViewModifier UIViewRepresentable UIViewControllerRepresentable ObservableObject Observable Sendable Equatable
      Hashable Identifiable Codable Decodable Encodable Error LocalizedError CaseIterable CustomStringConvertible
      AnyObject Comparable
      """)

  /// The types whose interpolations become a query's arguments.
  static let boundQueries: Set<String> = Set(words: "SQL GRDB.SQL SQLLiteral SQLRequest")

  /// Members that the language or a common protocol calls.
  static let implicitMembers: Set<String> = Set(
    words: """
      main deinit body subscript callAsFunction wrappedValue projectedValue description debugDescription encode hash id
      errorDescription failureReason recoverySuggestion rawValue allCases appendInterpolation appendLiteral buildBlock
      buildExpression buildOptional buildEither buildArray buildFinalResult buildPartialBlock
      """)

  /// Whether a type from outside calls nothing in its subtypes but overrides and ``implicitMembers``.
  static func hasKnownRequirements(_ name: String) -> Bool {
    if name.hasSuffix("Representable") { return false }
    return [madeOnlyByCode, plain, services, storedModels].contains { $0.contains(name) } || name == "NSObject"
      || ["String", "StringProtocol", "Data", "Array", "Dictionary", "URL", "URLRequest", "UIView", "UIResponder"]
        .contains(name)
      || supertypes[name] == ["UIView"] || supertypes[name] == ["UIViewController"]
  }

  /// Whether a type holds a secret or private key.
  static func isKey(_ name: String) -> Bool { name.hasSuffix("PrivateKey") || name == "SecKey" }

  /// The wrappers of properties that only live in memory.
  static let viewState: Set<String> = Set(words: "State Published Binding FocusState ObservedObject StateObject")

  /// Whether a type is known to be the system's, and not one of a library that Shrike cannot see.
  static func isOfSDK(_ name: String) -> Bool {
    ["UI", "UN", "NS", "AV", "CG", "CA", "WK", "Dispatch", "Port"].contains(where: name.hasPrefix)
      || [plain, services, textual, carriers].contains { $0.contains(name) } || containers.contains(name)
  }

  /// Whether a protocol is one of the delegates or data sources of Apple's Objective-C frameworks.
  static func isCocoaDelegate(_ name: String) -> Bool {
    ["UI", "UN", "WK", "CL", "MK", "AV", "URLSession"].contains(where: name.hasPrefix)
      && ["Delegate", "DataSource", "DelegateFlowLayout"].contains(where: name.hasSuffix)
  }
}

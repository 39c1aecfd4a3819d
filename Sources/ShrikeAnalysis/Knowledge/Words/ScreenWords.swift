/// The names in code that hides screens.
enum ScreenWords {
  /// The methods of a scene delegate that run before the snapshot is taken.
  static let sceneHooks: Set<String> = Set(words: "sceneWillResignActive sceneDidEnterBackground")

  /// The same methods of an app delegate.
  static let appHooks: Set<String> = Set(words: "applicationWillResignActive applicationDidEnterBackground")

  /// The words in the names of the notifications, and of the publishers that apps and libraries make of them.
  static let events: [[String]] = [["resign", "active"], ["did", "enter", "background"], ["will", "deactivate"]]

  /// Calls that put a view in front.
  static let coveringCalls: Set<String> = Set(
    words: "addSubview insertSubview makeKeyAndVisible present bringSubviewToFront addSublayer")

  /// Properties that show or hide a view.
  static let visibility: Set<String> = Set(words: "isHidden hidden alpha rootViewController effect")

  /// Properties that change what one control shows.
  static let content: Set<String> = Set(words: "text attributedText isSecureTextEntry")

  /// SwiftUI modifiers that can hide content.
  static let coveringModifiers: Set<String> = Set(
    words: "blur opacity redacted overlay fullScreenCover privacySensitive")

  /// Words in the name of a view that holds a screen's content.
  static let containers: Set<String> = Set(
    words: "window windows root content container table collection stack scroll web")

  /// Words in the name of a cover.
  static let covers: Set<String> = Set(words: "blur cover privacy shield splash obscure curtain overlay")

  /// Modifiers whose closure runs on an event, and is no part of the view.
  static let handlers: Set<String> = Set(words: "onChange onReceive task onAppear")

  /// The protocols of the types that build SwiftUI views.
  static let builders: Set<String> = Set(words: "View ViewModifier App Scene")

  /// The protocols of the types whose views the system draws outside the app.
  static let systemHosts: Set<String> = Set(words: "AppIntent Widget")

  /// The controls that show text.
  static let controls: Set<String> = Set(words: "UILabel UITextField UITextView")

  /// The properties by which a reactive binding shows text.
  static let boundProperties: Set<String> = Set(words: "text attributedText title items")

  /// The types of what only changes how something looks.
  static let lookTypes: Set<String> = Set(words: "Color UIColor Image UIImage String LocalizedStringKey Font")
}

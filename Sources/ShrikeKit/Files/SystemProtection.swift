import Foundation

#if os(iOS) && !targetEnvironment(macCatalyst)
  import CoreData

  /// The binding to Foundation's file protection.
  struct SystemProtection: ProtectionBackend {
    func className(at url: URL) throws -> String? {
      let value: Any? = try FileManager.default.attributesOfItem(atPath: url.path)[.protectionKey]
      return (value as? FileProtectionType)?.rawValue ?? (value as? String)
    }

    func apply(_ protection: DataProtection, at url: URL) throws {
      try FileManager.default.setAttributes([.protectionKey: protection.fileProtectionType], ofItemAtPath: url.path)
    }

    func write(_ data: Data, to url: URL, as protection: DataProtection) throws {
      let option: Data.WritingOptions =
        protection == .complete ? .completeFileProtection : .completeFileProtectionUnlessOpen
      try data.write(to: url, options: [.atomic, option])
    }
  }

  extension DataProtection {
    /// Gives a Core Data store its class. Call it before the store is loaded.
    ///
    /// Loading fails while the device is locked, so treat that failure as "later" and not as fatal.
    public static func protect(_ store: NSPersistentStoreDescription, as protection: DataProtection = .complete) {
      store.setOption(protection.fileProtectionType.rawValue as NSString, forKey: NSPersistentStoreFileProtectionKey)
    }

    fileprivate var fileProtectionType: FileProtectionType { self == .complete ? .complete : .completeUnlessOpen }
  }
#endif

/// Where the kit finds Data Protection.
enum ProtectionBackends {
  /// This platform's backend, if it has one.
  static var system: (any ProtectionBackend)? {
    #if os(iOS) && !targetEnvironment(macCatalyst)
      return SystemProtection()
    #else
      return nil
    #endif
  }
}

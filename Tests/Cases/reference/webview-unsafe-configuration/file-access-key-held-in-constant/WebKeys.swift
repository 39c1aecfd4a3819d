enum WebKeys {
  static let fileAccess = "allowFileAccessFromFileURLs"
}

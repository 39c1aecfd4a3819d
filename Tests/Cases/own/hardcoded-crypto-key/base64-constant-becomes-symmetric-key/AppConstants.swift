enum AppConstants {
  static let storageMaterial = "q3Jk0m8VtZ1uXc5nB7yHs2LwE9aRf4GdP6oTi0KjUvM="
}

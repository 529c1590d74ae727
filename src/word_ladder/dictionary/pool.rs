//! Scratch space that queries borrow, so that none has to allocate for the whole list.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Idle values: as many as have ever been in use at once.
pub(super) struct Pool<T>(Mutex<Vec<T>>);

impl<T> Pool<T> {
    /// Runs `job` on an idle value, or on a new one. The lock is not held meanwhile.
    pub(super) fn lend<R>(&self, create: impl FnOnce() -> T, job: impl FnOnce(&mut T) -> R) -> R {
        let idle = self.lock().pop();
        let mut value = idle.unwrap_or_else(create);
        let result = job(&mut value);
        self.lock().push(value);
        result
    }

    fn lock(&self) -> MutexGuard<'_, Vec<T>> {
        // A push or a pop can't leave the list half changed.
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

/// Scratch space is not worth copying: a clone starts empty.
impl<T> Clone for Pool<T> {
    fn clone(&self) -> Self {
        Self::default()
    }
}
